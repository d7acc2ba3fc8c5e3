"""A finished booklet, with the truth about what is printed in it."""

from dataclasses import dataclass
from typing import Any

from solvers.puzzle import Puzzle, Solution

Solved = tuple[Puzzle, Solution]


@dataclass(frozen=True)
class Printed:
    """An example or a competition puzzle. `also` holds other pairs of solution and answer that are equally right."""

    number: str
    role: str
    genre: str
    puzzle: Puzzle
    solution: Solution
    answer: str | None
    also: tuple[tuple[Solution, str], ...] = ()
    status: str = "unique"
    page: int = 1
    # The grid without what stands around it: left, top, right and bottom, as fractions of the page.
    box: tuple[float, ...] = ()

    def truth(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"page": self.page, "number": self.number, "role": self.role, "genre": self.genre}
        if self.status != "unique":
            return entry | {"status": self.status}
        entry |= _outcome(self.solution, self.answer)
        return entry | ({"also": [_outcome(*other) for other in self.also]} if self.also else {})


@dataclass(frozen=True)
class Typeset:
    pdf: bytes
    printed: list[Printed]

    def truth(self, file_name: str) -> dict[str, Any]:
        """The contents of the truth file that a scorer compares results with."""
        return {
            "file": file_name,
            "origin": "ingest samples: puzzles, drawings and labels are generated",
            "complete": True,
            "puzzles": [entry.truth() for entry in self.printed],
        }


def _outcome(solution: Solution, answer: str | None) -> dict[str, Any]:
    return {"solution": [list(row) for row in solution], "answer": answer}
