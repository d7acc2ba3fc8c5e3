"""Yin Yang (inverse regions): two regions of one shape have opposite colours in corresponding cells.

[# #] #
 # .  #
[. .] .
"""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from solvers.genres.yin_yang import YinYang
from solvers.grid import Cell, Grid, moved
from solvers.model import Lit, Model
from solvers.puzzle import Board, Violation, require, require_size


class YinYangInverseRegions(YinYang, frozen=True):
    genre: ClassVar[str] = "yin-yang-inverse-regions"

    regions: Grid[int]

    def validate(self) -> None:
        require_size(self.size, regions=self.regions)
        shapes = [[(r - cells[0][0], c - cells[0][1]) for r, c in cells] for cells in self.regions.groups()]
        require(len(shapes) == 2, f"`regions` must mark two regions, not {len(shapes)}")
        require(shapes[0] == shapes[1], "the two `regions` must have the same shape, neither turned nor mirrored")

    def black(self, model: Model) -> Mapping[Cell, Lit]:
        black = super().black(model)
        for first, second in zip(*self.regions.groups()):
            model.same(black[first], ~black[second])
        return black

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from super().violations(board)
        first, second = self.regions.groups()
        shift = second[0][0] - first[0][0], second[0][1] - first[0][1]
        for cell in first:
            if board[cell] == board[twin := moved(cell, shift)]:
                yield Violation("corresponding cells have opposite colours", (cell, twin))
