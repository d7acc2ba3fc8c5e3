"""Latin square: each row and column holds the numbers 1 to N once.

1 2 3
2 3 1
3 1 2
"""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from solvers.answer import Answer
from solvers.checks.filling import NUMBER_ENTRY, check_givens, check_groups
from solvers.combining import possible_numbers
from solvers.grid import Grid
from solvers.model import Model, Unknowns, filling
from solvers.puzzle import Board, Puzzle, Violation, require_range, require_square
from solvers.rule import Rule
from solvers.rules.latin import latin


class LatinSquare(Puzzle, frozen=True):
    genre: ClassVar[str] = "latin-square"
    answer: ClassVar = Answer.NUMBERS
    blanks: ClassVar[Mapping[str, object]] = {"givens": None}
    entry: ClassVar[str] = NUMBER_ENTRY
    is_latin: ClassVar[bool] = True
    released_as: ClassVar = {"greater-than": "futoshiki", "mathrax": "mathrax"}

    givens: Grid[int]

    def validate(self) -> None:
        require_square(self.size)
        require_range(1, self.size.rows, givens=self.givens)

    def encode(self, model: Model, *own: Rule) -> Unknowns:
        times = dict.fromkeys(range(1, self.size.rows + 1), 1)
        possible = possible_numbers(self, list(times), *own)
        return filling(latin(model, self.size, self.size.lines(), times, dict(self.givens), possible))

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from check_givens(board, self.givens)
        yield from check_groups(board, self.size.lines(), range(1, self.size.rows + 1), "row and column")
