"""Sudoku: each row, column and region holds the numbers 1 to N once.

1 2 | 3 4
3 4 | 1 2
"""

from collections.abc import Iterator
from typing import ClassVar

from solvers.answer import Answer
from solvers.checks.filling import NUMBER_ENTRY, check_groups, numbers_on
from solvers.combining import possible_numbers, rules_of
from solvers.grid import Grid, cell_name
from solvers.model import Model, Unknowns, filling
from solvers.puzzle import (
    Board,
    Puzzle,
    Violation,
    require,
    require_in_regions,
    require_range,
    require_size,
    require_square,
)
from solvers.rules.latin import latin_with_givens
from solvers.topology import WrappingRegions


class Sudoku(Puzzle, frozen=True):
    genre: ClassVar[str] = "sudoku"
    answer: ClassVar = Answer.NUMBERS
    blanks: ClassVar = {"givens": None}
    measured: ClassVar = ("givens",)
    topologies: ClassVar = (WrappingRegions,)
    entry: ClassVar[str] = NUMBER_ENTRY
    is_latin: ClassVar[bool] = True

    givens: Grid[int]
    regions: Grid[int]

    def validate(self) -> None:
        side = self.size.rows
        require_square(self.size)
        require_size(self.size, regions=self.regions)
        require_range(1, side, givens=self.givens)
        unboxed = {cell for rule in rules_of(self).values() for cell in rule.unboxed()}
        require_in_regions((cell for cell in self.size.cells() if cell not in unboxed), self.regions)
        for region in self.regions.groups():
            require(len(region) == side, f"the region of {cell_name(region[0])} has {len(region)} cells, not {side}")

    def encode(self, model: Model) -> Unknowns:
        times = dict.fromkeys(range(1, self.size.rows + 1), 1)
        groups = self.size.lines() + self.regions.groups()
        givens, possible = self.meanings(model, list(times)), possible_numbers(self, list(times))
        return filling(latin_with_givens(model, self.size, groups, times, givens, possible))

    def violations(self, board: Board) -> Iterator[Violation]:
        numbers = range(1, self.size.rows + 1)
        yield from self.check_clues("given entries stay", numbers_on(board).get)
        yield from check_groups(board, self.size.lines(), numbers, "row and column")
        yield from check_groups(board, self.regions.groups(), numbers, "region")
