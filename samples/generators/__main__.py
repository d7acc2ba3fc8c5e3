"""Generates the stock of the genres that the replica booklets lack: `python -m samples.generators [GENRE...]`."""

import sys

from samples.generators import generate
from samples.stock import store
from solvers.grid import Size

# For each puzzle its rows, its columns, and the share of its clues that it tries to do without.
_PLAN: dict[str, list[tuple[int, int, float]]] = {
    "akari": [(6, 6, 0.5), (7, 7, 1), (8, 10, 0.6), (10, 10, 1)],
    "fillomino": [(5, 5, 1), (6, 6, 1), (6, 8, 1), (8, 8, 1)],
    "hitori": [(5, 5, 0), (6, 6, 0), (8, 8, 0), (10, 10, 0)],
    "kakuro": [(5, 5, 0), (6, 6, 0), (7, 8, 0.1), (9, 9, 0)],
    "masyu": [(6, 6, 0.5), (7, 7, 1), (8, 10, 0.5), (10, 10, 1)],
    "nonogram": [(5, 5, 0), (6, 8, 0), (8, 8, 0.15), (10, 10, 0)],
    "nurikabe": [(5, 5, 0), (6, 6, 0), (7, 9, 0.2), (10, 10, 0)],
    "rail-pool": [(5, 5, 0), (6, 6, 0.3), (6, 8, 0.4), (8, 8, 0.5)],
    "shikaku": [(5, 5, 0), (6, 8, 0), (8, 8, 0.2), (10, 10, 0)],
    "skyscrapers": [(4, 4, 0), (5, 5, 1), (6, 6, 0.5), (7, 7, 0.5)],
    "slitherlink": [(5, 5, 0.7), (6, 6, 1), (7, 9, 0.8), (10, 10, 0.8)],
    "star-battle": [(5, 5, 0), (6, 6, 0), (8, 8, 0), (10, 10, 0)],
    "sudoku": [(4, 4, 1), (6, 6, 1), (9, 9, 1), (12, 12, 1)],
    "tents": [(5, 5, 0), (6, 6, 1), (7, 9, 0), (10, 10, 0.5)],
}

if __name__ == "__main__":
    for genre in sys.argv[1:] or _PLAN:
        if genre not in _PLAN:
            sys.exit(f"the stock of {genre!r} is not generated; choose from {', '.join(_PLAN)}")
        made = [generate(genre, Size(rows, cols), 1, share) for rows, cols, share in _PLAN[genre]]
        store(genre, [(puzzle, solution) for puzzle, solution, _ in made])
        print(genre, flush=True)
