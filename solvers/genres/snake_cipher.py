"""Snake (Cipher): equal letters stand for equal counts, and different letters for different ones.

# # .  A
. # .  B
. # #  A
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Annotated, ClassVar

from msgspec import Meta

from solvers.genres.snake import Snake
from solvers.grid import Cell
from solvers.model import Lit, Model
from solvers.puzzle import Board, Count, Counts, Violation

Letter = Annotated[str, Meta(pattern=r"^[A-Z]$", max_length=1)]


class SnakeCipher(Snake, frozen=True):
    genre: ClassVar[str] = "snake-cipher"

    rows: tuple[Count | Letter | None, ...]  # type: ignore[assignment]
    columns: tuple[Count | Letter | None, ...]  # type: ignore[assignment]

    def counts(self) -> Counts:
        return tuple(None if isinstance(clue, str) else clue for clue in self.rows + self.columns)

    def body(self, model: Model) -> Mapping[Cell, Lit]:
        body = super().body(model)
        meanings = []
        for lines in self._lines_by_letter():
            meanings.append(model.number(0, min(map(len, lines))))
            for line in lines:
                model.linear([(meanings[-1], -1), *((body[cell], 1) for cell in line)], 0, 0)
        for first, second in combinations(meanings, 2):
            model.unequal(first, second)
        return body

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from super().violations(board)
        clues = zip(self.size.lines(), self.rows + self.columns)
        coded = [
            (line, clue, [board[cell] for cell in line].count("#")) for line, clue in clues if isinstance(clue, str)
        ]
        for (line, letter, total), (other_line, other_letter, other_total) in combinations(coded, 2):
            if (letter == other_letter) != (total == other_total):
                yield Violation("each letter stands for a number of its own", tuple(line + other_line))

    def _lines_by_letter(self) -> list[list[list[Cell]]]:
        lines: dict[str, list[list[Cell]]] = {}
        for line, clue in zip(self.size.lines(), self.rows + self.columns):
            if isinstance(clue, str):
                lines.setdefault(clue, []).append(line)
        return list(lines.values())
