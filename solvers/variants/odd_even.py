"""Odd-even: a marked cell holds a number of its mark's parity, if it holds one."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from solvers.answer import Answer
from solvers.checks import broken
from solvers.checks.filling import numbers_on
from solvers.grid import Cell, Grid
from solvers.model import Model, Unknowns
from solvers.puzzle import Board, Puzzle, Violation, require_numeric, require_size
from solvers.rule import Rule


class OddEven(Rule, frozen=True):
    variant: ClassVar[str] = "odd-even"
    needs: ClassVar = (Answer.NUMBERS, Answer.SYMBOLS)
    blanks: ClassVar = {"parity": None}

    parity: Grid[Literal["odd", "even"]]

    def validate(self, puzzle: Puzzle) -> None:
        require_size(puzzle.size, parity=self.parity)
        require_numeric(puzzle)

    def possible_numbers(self, puzzle: Puzzle, numbers: Sequence[int]) -> dict[Cell, list[int]]:
        return {cell: [n for n in numbers if n % 2 == (parity == "odd")] for cell, parity in self.parity}

    def encode(self, model: Model, puzzle: Puzzle, unknowns: Unknowns) -> None:
        for cell, parity in self.parity:
            for number, on in unknowns.entries.get(cell, {}).items():
                if str(number).isdigit() and int(number) % 2 != (parity == "odd"):
                    model.fix(on, False)

    def violations(self, board: Board, puzzle: Puzzle) -> Iterator[Violation]:
        wrong = (cell for cell, n in numbers_on(board).items() if self.parity[cell] == ("odd", "even")[n % 2])
        return broken("a marked cell has its parity", wrong)
