"""Star Division: regions without a 2x2 block, each with a star; a number counts its region's stars.

* 2 *
-----
1 . *
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from solvers.checks import broken
from solvers.checks.regions import REGION_ENTRY, cells_by_entry, check_regions_connected
from solvers.grid import Cell, Grid, Size
from solvers.model import Model, Unknowns
from solvers.puzzle import Board, Count, Puzzle, Violation
from solvers.rules.regions import regions


class StarDivision(Puzzle, frozen=True):
    genre: ClassVar[str] = "star-division"
    blanks: ClassVar = {"clues": None}
    entry: ClassVar[str] = REGION_ENTRY

    clues: Grid[Count | Literal["*"]]

    @property
    def size(self) -> Size:
        return self.clues.size

    def is_removable(self, field: str, place: Cell | int) -> bool:
        return not isinstance(place, int) and self.clues[place] != "*"

    def encode(self, model: Model) -> Unknowns:
        stars = self.clues.where("*")
        numbers = {cell: clue for cell, clue in self.clues if clue != "*"}
        division = regions(model, self.size, stars)
        for a, b, c, d in self.size.blocks():
            model.forbid([division.joined[a, b], division.joined[a, c], division.joined[b, d]])
        for member in division.members.values():
            for number in sorted(set(numbers.values())):
                claimed = model.any_of(member[cell] for cell in numbers if numbers[cell] == number)
                model.count((member[star] for star in stars if star in member), number, when=claimed)
        return division.unknowns()

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from check_regions_connected(board)
        for block in self.size.blocks():
            if len({board[cell] for cell in block}) == 1:
                yield Violation("no region holds a 2x2 block", block)
        for region in cells_by_entry(board).values():
            stars = [self.clues[cell] for cell in region].count("*")
            if not stars:
                yield Violation("each region holds a star", tuple(region))
            wrong = (cell for cell in region if self.clues[cell] not in (None, "*", stars))
            yield from broken("a number counts the stars of its region", wrong)
