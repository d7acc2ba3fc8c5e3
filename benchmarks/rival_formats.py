"""Our puzzles in the input formats of puzzlekit and multi-puzzle-solver: a solver's name and its arguments."""

from collections.abc import Callable, Iterable
from typing import Any

from solvers.grid import Grid

Call = tuple[str, dict[str, Any]]


def _rows(grid: Grid[Any], blank: str, write: Callable[[Any], object] = str) -> list[list[Any]]:
    return [[blank if clue is None else write(clue) for clue in row] for row in grid.rows]


def _words(counts: Iterable[int | None]) -> list[str]:
    return ["-" if count is None else str(count) for count in counts]


def _numbers(counts: Iterable[int | None]) -> list[int]:
    return [-1 if count is None else count for count in counts]


def _kit(name: str, grid: Grid[Any], write: Callable[[Any], object] = str, blank: str = "-", /, **more: Any) -> Call:
    return name, {"num_rows": grid.size.rows, "num_cols": grid.size.cols, "grid": _rows(grid, blank, write), **more}


def _kit_kakuro(p: Any) -> Call:
    sums = {cell: f"{p.down[cell] or ''},{p.across[cell] or ''}" for cell in p.blocked.where()}
    return _kit("kakuro", Grid.of(p.size, sums), lambda clue: "-" if clue == "," else clue, "0")


def _kit_magnets(p: Any) -> Call:
    counts = {
        f"{theirs}_{pole}": _words(getattr(p, f"{ours}_{sign}"))
        for theirs, ours in (("rows", "rows"), ("cols", "columns"))
        for pole, sign in (("positive", "plus"), ("negative", "minus"))
    }
    return _kit("magnetic", Grid.of(p.size, {}), str, ".", region_grid=_rows(p.regions, "-"), **counts)


def _kit_skyscrapers(p: Any) -> Call:
    sides = {"cols_top": p.top, "cols_bottom": p.bottom, "rows_left": p.left, "rows_right": p.right}
    return _kit("skyscraper", p.givens, val=p.size.rows, diagonal=False, **{k: _words(v) for k, v in sides.items()})


PUZZLEKIT: dict[str, Callable[[Any], Call]] = {
    "akari": lambda p: _kit("akari", p.walls, lambda wall: str(wall).replace("#", "x")),
    "fuzuli": lambda p: _kit("fuzuli", p.givens, k=len(p.symbols)),
    "hitori": lambda p: _kit("hitori", p.numbers),
    "kakuro": _kit_kakuro,
    "kurotto": lambda p: _kit("kurotto", p.clues, lambda clue: str(clue).replace("?", "o")),
    "loop": lambda p: _kit("simple_loop", p.blocked, lambda _: "x"),
    "magnets": _kit_magnets,
    "masyu": lambda p: _kit("masyu", p.circles),
    "nonogram": lambda p: _kit(
        "nonogram",
        Grid.of(p.size, {}),
        rows=[_words(clue or [0]) for clue in p.rows],
        cols=[_words(clue or [0]) for clue in p.columns],
    ),
    "nurikabe": lambda p: _kit("nurikabe", p.clues),
    "shikaku": lambda p: _kit("shikaku", p.clues),
    "skyscrapers": _kit_skyscrapers,
    "slitherlink": lambda p: _kit("slitherlink", p.clues),
    "snake": lambda p: _kit("snake", p.marks, lambda _: "x", rows=_words(p.rows), cols=_words(p.columns)),
    "star-battle": lambda p: _kit(
        "starbattle", Grid.of(p.size, {}), num_stars=p.stars, region_grid=_rows(p.regions, "-")
    ),
    "sudoku": lambda p: _kit("sudoku", p.givens),
    "tents": lambda p: _kit("tent", p.trees, lambda _: "x", rows=_words(p.rows), cols=_words(p.columns)),
    "tomtom": lambda p: _kit(
        "ken_ken", p.clues, lambda clue: clue.replace("x", "*"), ".", region_grid=_rows(p.regions, "-")
    ),
    "yin-yang": lambda p: _kit("yin_yang", p.circles),
}


def _multi(name: str, grid: Grid[Any], write: Callable[[Any], object] = str, /, **more: Any) -> Call:
    return name, {"board": _rows(grid, " ", write), **more}


def _multi_kakuro(p: Any) -> Call:
    """Its grid has no row and column of clue cells."""
    across, down = ([list(filter(None, line)) for line in lines][1:] for lines in (p.across.rows, zip(*p.down.rows)))
    return _multi("kakuro", Grid(row[1:] for row in p.blocked.rows[1:]), row_sums=across, col_sums=down)


def _multi_magnets(p: Any) -> Call:
    halves = {cell: "H" if a[0] == b[0] else "V" for a, b in p.regions.groups() for cell in (a, b)}
    counts = {"top_pos": p.columns_plus, "top_neg": p.columns_minus, "side_pos": p.rows_plus, "side_neg": p.rows_minus}
    return _multi("magnets", Grid.of(p.size, halves), **{name: _numbers(line) for name, line in counts.items()})


def _multi_sudoku(p: Any) -> Call:
    last = p.regions.groups()[0][-1]
    return _multi("sudoku", p.givens, lambda n: " 123456789abcdefg"[n], block_size=[last[0] + 1, last[1] + 1])


def _multi_tomtom(p: Any) -> Call:
    results = {f"d{p.regions[cells[0]]}": (op[0].replace("x", "*"), value) for cells, value, op in p.cages()}
    return _multi("keen", p.regions, "d{}".format, block_results=results)


MULTI_PUZZLE_SOLVER: dict[str, Callable[[Any], Call]] = {
    "akari": lambda p: _multi("light_up", p.walls, lambda wall: str(wall).replace("#", "W")),
    "fillomino": lambda p: _multi("filling", p.givens),
    "hitori": lambda p: _multi("singles", p.numbers),
    "kakuro": _multi_kakuro,
    "kropki": lambda p: _multi(
        "kropki", p.givens, horiz_board=_rows(p.right, " ", str.upper), vert_board=_rows(p.below, " ", str.upper)
    ),
    "magnets": _multi_magnets,
    "masyu": lambda p: _multi("pearl", p.circles, str.upper),
    "nonogram": lambda p: ("nonograms", {"top": p.columns, "side": p.rows}),
    "nurikabe": lambda p: _multi("nurikabe", p.clues),
    "shikaku": lambda p: _multi("rectangles", p.clues),
    "skyscrapers": lambda p: _multi(
        "towers", p.givens, **{side: _numbers(getattr(p, side)) for side in ("top", "bottom", "left", "right")}
    ),
    "slitherlink": lambda p: _multi("slitherlink", p.clues),
    "star-battle": lambda p: _multi("star_battle", p.regions, star_count=p.stars),
    "sudoku": _multi_sudoku,
    "tents": lambda p: _multi("tents", p.trees, side=_numbers(p.rows), top=_numbers(p.columns)),
    "tomtom": _multi_tomtom,
    "yin-yang": lambda p: _multi("yin_yang", p.circles, str.upper),
}
