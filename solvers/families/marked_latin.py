"""Latin squares whose own clues are those of a variant."""

from collections.abc import Iterator
from typing import ClassVar

from solvers.genres.latin_square import LatinSquare
from solvers.model import Model, Unknowns
from solvers.puzzle import Board, Violation
from solvers.rule import Rule


class MarkedLatin(LatinSquare, frozen=True):
    released_as: ClassVar = {}

    def marks(self) -> Rule:
        raise NotImplementedError

    def validate(self) -> None:
        super().validate()
        self.marks().validate(self)

    def encode(self, model: Model, *own: Rule) -> Unknowns:
        unknowns = super().encode(model, *own, self.marks())
        self.marks().encode(model, self, unknowns)
        return unknowns

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from super().violations(board)
        yield from self.marks().violations(board, self)
