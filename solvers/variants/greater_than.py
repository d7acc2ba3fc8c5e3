"""Greater Than: `<` says that the left or upper number is the smaller one, and `>` that it is the larger one."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import ClassVar

from solvers.answer import Answer
from solvers.families.clued_cells import OnEdges
from solvers.grid import Cell
from solvers.puzzle import Puzzle


class GreaterThan(OnEdges, frozen=True):
    variant: ClassVar[str] = "greater-than"
    needs: ClassVar = (Answer.NUMBERS, Answer.AREAS)
    meaning: ClassVar[str] = "a sign points at the smaller number"
    relations: ClassVar = {"<": lambda a, b: a < b, ">": lambda a, b: a > b}

    complete: bool = False

    def possible_numbers(self, puzzle: Puzzle, numbers: Sequence[int]) -> dict[Cell, Sequence[int]]:
        """A chain of signs keeps a cell away from the least and the greatest numbers, which come in order."""
        rising = [cells[:: 1 if sign == "<" else -1] for cells, sign in self.clued(puzzle.size) if sign]
        smaller, larger = Counter[Cell](), Counter[Cell]()
        for _ in numbers:
            before = smaller.total() + larger.total()
            for low, high in rising:
                smaller[high], larger[low] = max(smaller[high], smaller[low] + 1), max(larger[low], larger[high] + 1)
            if smaller.total() + larger.total() == before:
                break
        return {cell: numbers[smaller[cell] : max(len(numbers) - larger[cell], 0)] for cell in (*smaller, *larger)}

    def signs(self, first: int, second: int) -> Collection[str]:
        return "" if first == second else "<" if first == min(first, second) else ">"
