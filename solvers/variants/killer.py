"""Killer: the numbers of a cage differ, and add up to its sum."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import ClassVar

from msgspec.structs import replace

from solvers.checks.filling import numbers_on
from solvers.grid import Cell, Grid, cell_name
from solvers.model import Model, Unknowns
from solvers.puzzle import Board, Count, Puzzle, Violation, require, require_size
from solvers.rule import Rule
from solvers.rules.latin import all_different, one_set_of

# The most numbers whose sets are listed.
_MOST_LISTED = 10


class Killer(Rule, frozen=True):
    variant: ClassVar[str] = "killer"
    blanks: ClassVar = {"sums": None}

    cages: Grid[int]
    # A sum stands in any cell of its cage.
    sums: Grid[Count]
    may_repeat: bool = False

    def validate(self, puzzle: Puzzle) -> None:
        require_size(puzzle.size, cages=self.cages, sums=self.sums)
        for cell, _ in self.sums:
            require(self.cages[cell] is not None, f"the sum in {cell_name(cell)} must lie in one of the `cages`")

    def single_clues(self) -> list[Rule]:
        size = self.cages.size
        cages = (Grid.of(size, dict.fromkeys(cells, 1)) for cells in self.cages.groups())
        return [
            replace(self, cages=cage, sums=Grid.of(size, {at: self.sums[at] for at in cage.where()})) for cage in cages
        ]

    def possible_numbers(self, puzzle: Puzzle, numbers: Sequence[int]) -> dict[Cell, set[int]]:
        cages = () if self.may_repeat or len(numbers) > _MOST_LISTED else self.cages.groups()
        totals = ((cage, total) for cage in cages for cell in cage if (total := self.sums[cell]) is not None)
        sets = ((cage, set[int]().union(*_sets(tuple(numbers), len(cage), total))) for cage, total in totals)
        return {cell: used for cage, used in sets for cell in cage}

    def encode(self, model: Model, puzzle: Puzzle, unknowns: Unknowns) -> None:
        for cage in self.cages.groups():
            cells = [unknowns.entries.get(cell, {}) for cell in cage]
            totals = [total for cell in cage if (total := self.sums[cell]) is not None]
            numbers = sorted(set[int]().union(*cells))
            if not self.may_repeat and totals and len(numbers) <= _MOST_LISTED and puzzle.is_latin:
                # Naming the sets propagates far better than a sum.
                one_set_of(model, cells, _sets(tuple(numbers), len(cage), totals[0]) * (len({*totals}) == 1))
                continue
            if not self.may_repeat:
                all_different(model, cells)
            for total in totals:
                model.linear(((on, number) for options in cells for number, on in options.items()), total, total)

    def violations(self, board: Board, puzzle: Puzzle) -> Iterator[Violation]:
        numbers = numbers_on(board)
        for cage in self.cages.groups():
            found = [numbers[cell] for cell in cage if cell in numbers]
            if len(set(found)) < len(found) and not self.may_repeat:
                yield Violation("no number repeats in a cage", tuple(cage))
            if any(self.sums[cell] not in (None, sum(found)) for cell in cage):
                yield Violation("a cage adds up to its sum", tuple(cage))


@lru_cache(1024)
def _sets(numbers: tuple[int, ...], count: int, total: int) -> tuple[tuple[int, ...], ...]:
    return tuple(one for one in combinations(numbers, count) if sum(one) == total)
