"""Star Division: regions without a 2x2 block, each with a star; a number counts its region's stars.

* 2 *
-----
1 . *
"""

from collections import deque
from collections.abc import Iterator
from typing import ClassVar, Literal

from solvers.answer import Answer
from solvers.checks import broken
from solvers.checks.regions import REGION_ENTRY, cells_by_entry, check_regions_connected
from solvers.grid import Cell, Grid
from solvers.model import FALSE, Model, Unknowns
from solvers.puzzle import Board, Count, Puzzle, Violation
from solvers.rules.regions import regions


class StarDivision(Puzzle, frozen=True):
    genre: ClassVar[str] = "star-division"
    answer: ClassVar = Answer.REGIONS
    blanks: ClassVar = {"clues": None}
    entry: ClassVar[str] = REGION_ENTRY

    clues: Grid[Count | Literal["*"]]

    def is_removable(self, field: str, place: Cell | int) -> bool:
        return not isinstance(place, int) and self.clues[place] != "*"

    def encode(self, model: Model) -> Unknowns:
        stars = self.clues.where("*")
        numbers = {cell: clue for cell, clue in self.clues if clue != "*"}
        values = sorted(set(numbers.values()))
        division = regions(model, self.size, {star: self._room(model, star, values) for star in stars})
        for a, b, c, d in self.size.blocks():
            model.forbid([division.joined[a, b], division.joined[a, c], division.joined[b, d]])
        for value in values:
            # A number spreads through its region, which keeps different numbers apart before any star is counted.
            spread = model.flags(self.size.cells(), {cell: number == value for cell, number in numbers.items()})
            for a, b in self.size.edges():
                model.same(spread[a], spread[b], when=division.joined[a, b])
            for first, member in zip(stars, division.members.values()):
                claimed = model.any_of(member.get(cell, FALSE) for cell in numbers if numbers[cell] == value)
                model.same(spread[first], claimed, when=member[first])
                model.count((member[star] for star in stars if star in member), value, when=claimed)
        # The tree's heights are left open. A solution then has one assignment, and one search finds and proves it.
        model.tuning["instantiate_all_variables"] = False
        return division.unknowns()

    def _room(self, model: Model, first_star: Cell, values: list[int]) -> set[Cell]:
        """The cells that a region can reach from its first star, with one kind of number or none."""
        room = set[Cell]()
        for value in (None, *values):
            model.check_budget()
            stars_on_way, queue = {first_star: 1}, deque([first_star])
            while queue:
                for other in self.size.neighbours(cell := queue.popleft()):
                    is_star = self.clues[other] == "*"
                    stars = stars_on_way[cell] + is_star
                    fits = other > first_star if is_star else self.clues[other] in (None, value)
                    if fits and other not in stars_on_way and (value is None or stars <= value):
                        stars_on_way[other] = stars
                        # Cells without a star go first, so each cell is reached past the fewest stars.
                        (queue.append if is_star else queue.appendleft)(other)
            room.update(stars_on_way)
        return room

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
