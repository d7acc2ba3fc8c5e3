"""The records of the corpus of published puzzles, as typed puzzles with their solutions."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.timing import Case
from solvers import Solution
from solvers.genres import puzzle_type
from solvers.grid import Grid, Size

DEFAULT_FOLDER = Path(__file__).parents[2] / "shared" / "corpus"

Record = dict[str, Any]


def _grid(rows: list[list[Any]], meaning: Callable[[Any], Any] = lambda clue: clue) -> Grid[Any]:
    return Grid([None if clue is None else meaning(clue) for clue in row] for row in rows)


def _lists(clues: Record, *names: str) -> list[tuple[Any, ...]]:
    return [tuple(tuple(clue) if isinstance(clue, list) else clue for clue in clues[name]) for name in names]


def _in_first_cells(regions: list[list[int]], clues: list[Any]) -> Grid[Any]:
    grid = _grid(regions)
    return Grid.of(grid.size, {grid.where(index)[0]: clue for index, clue in enumerate(clues) if clue})


def _cage(cage: Record) -> str:
    return f"{cage['value']}{(cage['op'] or '').replace('*', 'x')}"


def _boxes(clues: Record, size: Size) -> Grid[int]:
    return Grid.of(size, {(r, c): r // clues["box_rows"] * size.cols + c // clues["box_cols"] for r, c in size.cells()})


# For each genre, the fields of its puzzle from a record's clues and size.
_FIELDS: dict[str, Callable[[Record, Size], list[Any]]] = {
    "akari": lambda p, _: [_grid(p["clues"])],
    "cross-the-streams": lambda p, _: _lists(p, "row_clues", "col_clues"),
    "fillomino": lambda p, _: [_grid(p["givens"])],
    "fuzuli": lambda p, _: [tuple(str(n + 1) for n in range(p["symbols"])), _grid(p["givens"], str)],
    "hitori": lambda p, _: [_grid(p["numbers"])],
    "kakuro": lambda p, _: [_grid(p["clues"], part) for part in (lambda _: "#", lambda c: c[1], lambda c: c[0])],
    "kropki": lambda p, size: [
        Grid.of(size, {}),
        *(_grid(p[name], lambda dot: dot or None) for name in ("dots_right", "dots_below")),
    ],
    "kurotto": lambda p, _: [_grid(p["clues"])],
    "loop": lambda p, _: [_grid(p["blocked"], {1: "#"}.get)],
    "magnets": lambda p, _: [_grid(p["regions"]), *_lists(p, "row_plus", "row_minus", "col_plus", "col_minus")],
    "masyu": lambda p, _: [_grid(p["circles"])],
    "no-three": lambda p, size: [
        Grid.of(Size(2 * size.rows - 1, 2 * size.cols - 1), dict.fromkeys(map(tuple, p["dots"]), "o"))
    ],
    "nonogram": lambda p, _: _lists(p, "row_clues", "col_clues"),
    "nurikabe": lambda p, _: [_grid(p["clues"])],
    "rail-pool": lambda p, _: [
        _grid(p["regions"]),
        _in_first_cells(p["regions"], [tuple(clue) for clue in p["region_clues"]]),
        _grid(p["blocked"], {1: "#"}.get),
    ],
    "shikaku": lambda p, _: [_grid(p["clues"])],
    "skyscrapers": lambda p, _: [_grid(p["givens"]), *_lists(p, "top", "bottom", "left", "right")],
    "slitherlink": lambda p, _: [_grid(p["clues"])],
    "snake": lambda p, _: [_grid(p["ends"], {1: "end"}.get), *_lists(p, "row_counts", "col_counts")],
    "star-battle": lambda p, _: [_grid(p["regions"]), p["stars"]],
    "sudoku": lambda p, size: [_grid(p["givens"]), _boxes(p, size)],
    "tapa": lambda p, _: [_grid(p["clues"], tuple)],
    "tents": lambda p, _: [_grid(p["trees"], {1: "T"}.get), *_lists(p, "row_counts", "col_counts")],
    "tomtom": lambda p, _: [_grid(p["regions"]), _in_first_cells(p["regions"], [_cage(cage) for cage in p["cages"]])],
    "yin-yang": lambda p, _: [_grid(p["givens"], {0: "w", 1: "b"}.get)],
}
_FILES = {"loop": ("simple_loop",), "kropki": ("kropki", "kropki_sudoku")}

GENRES = tuple(_FIELDS)


def records(genre: str, folder: Path) -> Iterator[Record]:
    for name in _FILES.get(genre, (genre.replace("-", "_"),)):
        for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            record = json.loads(line)
            # A Kropki Sudoku serves as Kropki where it does not need its boxes.
            if record.get("unique_without_boxes", True):
                yield record


def case_of(genre: str, record: Record) -> Case:
    puzzle = puzzle_type(genre)(*_FIELDS[genre](record["puzzle"], Size(record["rows"], record["cols"])))
    return Case(record["id"], puzzle, _solution(genre, record["solution"]))


def _solution(genre: str, rows: list[list[Any]]) -> Solution:
    is_shading = puzzle_type(genre).entry == "[#.]"

    def entry(value: Any) -> str:
        if genre == "shikaku":
            return str(value + 1)
        return "." if not value else "#" if is_shading else str(value)

    return tuple(tuple(map(entry, row)) for row in rows)
