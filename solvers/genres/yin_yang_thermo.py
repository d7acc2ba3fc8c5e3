"""Yin Yang (thermo): along a thermometer, no black circle comes after a white one.

(#) # #
 #  . #    the thermometer runs down the first column
 .  . .
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import ClassVar

from solvers.genres.yin_yang import YinYang
from solvers.grid import Cell, cell_name
from solvers.model import Lit, Model
from solvers.puzzle import Board, Violation, require


class YinYangThermo(YinYang, frozen=True):
    genre: ClassVar[str] = "yin-yang-thermo"

    # The cells of each, counted from 0, the bulb first.
    thermometers: tuple[tuple[Cell, ...], ...]

    def validate(self) -> None:
        for number, cells in enumerate(self.thermometers, 1):
            require(cells and all(map(self.size.holds, cells)), f"thermometer {number} must lie in the grid")
            require(len(set(cells)) == len(cells), f"thermometer {number} enters a cell twice")
            for cell, following in pairwise(cells):
                require(following in self.size.touching(cell), f"thermometer {number} jumps after {cell_name(cell)}")

    def black(self, model: Model) -> Mapping[Cell, Lit]:
        black = super().black(model)
        for cells in self.thermometers:
            for lower, upper in pairwise(cells):
                model.implies(black[upper], [black[lower]])
        return black

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from super().violations(board)
        for cells in self.thermometers:
            if "#" in "".join(board[cell] for cell in cells).lstrip("#"):
                yield Violation("a thermometer fills with black from its bulb", cells)
