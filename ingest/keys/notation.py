"""How a cell of a solution is written in a key. Independent of the recipe that picks the cells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solvers.grid import Cell
from solvers.puzzle import Board


class Meaning(NamedTuple):
    """A kind of cell: its usual character, and a pattern for the phrases that describe it."""

    character: str
    phrase: str


def _entry(puzzle: Any, board: Board, cell: Cell) -> str:
    return "empty" if board[cell] == "." else board[cell]


@dataclass(frozen=True)
class Notation:
    """`describe` gives one of the `meanings` for a cell, or the very number or letter to write.

    Phrases are tried in the order of `meanings`. `subject` is a pattern for what an "Answer:" paragraph
    must ask for, where a cell's value is not simply what is written in it.
    """

    describe: Callable[[Any, Board, Cell], str] = _entry
    meanings: Mapping[str, Meaning] = field(default_factory=dict)
    subject: str = ""


_LACKING = r"\b(un\w+ed|not|no|non\W?\w+|without|empty|blank|other\w*|neither|free|rest|else|outside|off)\b"


def two_states(marked: str, phrase: str, unmarked: str, other_phrase: str = "", characters: str = "OX") -> Notation:
    lacking = Meaning(characters[1], f"{_LACKING}|{other_phrase}" if other_phrase else _LACKING)
    return Notation(
        lambda puzzle, board, cell: marked if board[cell] == "#" else unmarked,
        {unmarked: lacking, marked: Meaning(characters[0], phrase)},
    )


def _course(puzzle: Any, board: Board, cell: Cell) -> str:
    if board[cell] == ".":
        return "blackened" if hasattr(puzzle, "blocked") else "unvisited"
    return {"NS": "straight", "EW": "straight", "NESW": "crossing"}.get(board[cell], "turn")


def region_measure(measure: Callable[[Any, list[Cell]], int], subject: str) -> Notation:
    """Each cell stands for a number that is worked out from the puzzle and the cell's region."""
    return Notation(
        lambda puzzle, board, cell: str(measure(puzzle, [c for c in board if board[c] == board[cell]])), {}, subject
    )


SHADING = two_states("shaded", "shad|black|dark|fill|wall|sea|paint", "unshaded", "white|island")
SYMBOLS = Notation(meanings={"empty": Meaning("X", f"{_LACKING}|black|shaded|cross|clue")})
COURSES = Notation(
    _course,
    {
        "crossing": Meaning("X", r"\bboth\b|\bcross"),
        "blackened": Meaning("", "black|shaded"),
        "unvisited": Meaning("X", _LACKING),
        "straight": Meaning("I", "straight"),
        "turn": Meaning("L", "turn|bend|corner"),
    },
)
