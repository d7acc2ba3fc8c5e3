"""Each genre has one file in `genres/`: a puzzle, its solution, a board that breaks each rule, and a tiny size."""

import json
from pathlib import Path

from solvers import puzzle_from_json


def rows_of(board):
    return tuple(tuple(row.split()) for row in board.split("/"))


def case(genre):
    found = json.loads((Path(__file__).parent / "genres" / f"{genre}.json").read_text(encoding="utf-8"))
    return found | {"fields": found["puzzle"], "puzzle": puzzle_from_json(genre, found["puzzle"])}
