"""Puzzles that are proved unique, with their solutions: a few of every genre, smallest first."""

import json
from collections.abc import Iterable
from pathlib import Path

from solvers import Puzzle, Solution, puzzle_from_json, puzzle_to_json

FOLDER = Path(__file__).parent / "puzzles"
_FORMAT = 1


def stock(genre: str, folder: Path = FOLDER) -> list[tuple[Puzzle, Solution]]:
    entries = json.loads((folder / f"{genre}.json").read_text(encoding="utf-8"))["puzzles"]
    return [
        (puzzle_from_json(genre, entry["puzzle"]), tuple(tuple(row.split()) for row in entry["solution"]))
        for entry in entries
    ]


def store(genre: str, puzzles: Iterable[tuple[Puzzle, Solution]], folder: Path = FOLDER) -> None:
    """Replace the genre's file. It has one puzzle a line, which keeps it short and its changes readable."""
    ordered = sorted(puzzles, key=lambda entry: entry[0].size.rows * entry[0].size.cols)
    lines = ",\n".join(
        json.dumps({"puzzle": puzzle_to_json(puzzle), "solution": [" ".join(row) for row in solution]})
        for puzzle, solution in ordered
    )
    folder.mkdir(parents=True, exist_ok=True)
    text = f'{{"format": {_FORMAT}, "genre": "{genre}", "puzzles": [\n{lines}\n]}}\n'
    (folder / f"{genre}.json").write_text(text, encoding="utf-8")
