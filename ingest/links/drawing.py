"""Draws a puzzle for Penpa+ from the names and types of its fields, so a new genre needs nothing here."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from ingest.links import penpa
from ingest.links.penpa import Drawing, Point, Shape, Text, Tool
from solvers import Puzzle
from solvers.grid import Cell, Grid, Size, around

_SHAPES = {
    "w": Shape(1, "circle_L"),
    "b": Shape(2, "circle_L"),
    "end": Shape(2, "circle_L"),
    "T": Shape(1, "tents"),
    "*": Shape(2, "star"),
    "x": Shape(4, "ox_B"),
}
_DOTS = {"w": Shape(1, "circle_SS"), "b": Shape(2, "circle_SS"), "o": Shape(1, "circle_S")}
_SHADES = {"#": penpa.BLACK, "body": penpa.DARK_GREY}
_SIGNS = {"left": "↰", "right": "↱", "straight": "↑", "turn": "↰↱"}
_OPERATORS = str.maketrans("x/-", "×÷−")
_SUM_CELL = Shape(1, "kakuro")
# The corner of a cell that holds the sum of each direction.
_SUM_CORNERS = {"across": 1, "down": 2}
# Fields with an entry for each line: the step away from the grid, and how many cells off the entries begin.
_BANDS = {
    "top": ((-1, 0), 1),
    "bottom": ((1, 0), 1),
    "left": ((0, -1), 1),
    "right": ((0, 1), 1),
    "columns": ((-1, 0), 1),
    "rows": ((0, -1), 1),
    "columns_minus": ((-1, 0), 1),
    "rows_minus": ((0, -1), 1),
    "columns_plus": ((-1, 0), 2),
    "rows_plus": ((0, -1), 2),
}
# Where the marks of a grid lie that is not the size of the puzzle.
_BETWEEN_CELLS = {"right": (0, 0.5), "below": (0.5, 0)}
_RINGED_GENRES = {"kurotto"}


def drawn(puzzle: Puzzle) -> Drawing:
    """A field that is of no known kind is written out above the grid, like a number of stars."""
    drawing = Drawing(puzzle.size, _tool(puzzle), is_framed="toroidal" not in puzzle.genre)
    fields, captions = asdict(puzzle), []
    for name, value in fields.items():
        if isinstance(value, Grid):
            _draw_grid(drawing, name, value, puzzle)
        elif name in _BANDS:
            _draw_band(drawing, value, *_BANDS[name])
        elif name == "thermometers":
            drawing.thermometers += value
        elif name == "rectangles":
            for top, left, bottom, right in value:
                _outline(drawing, [(top + r, left + c) for r, c in Size(bottom - top + 1, right - left + 1).cells()])
        elif value != ():
            captions.append(f"{name}: {' '.join(map(str, value)) if isinstance(value, tuple) else value}")
    if "rows_plus" in fields and "regions" in fields:
        drawing.texts |= {(-2, -2): Text("+"), (-1, -1): Text("−")}
        drawing.shades |= {cell: penpa.BLACK for cell in puzzle.size.cells() if fields["regions"][cell] is None}
    for caption in captions:
        drawing.texts[min([0, *(row for row, _ in drawing.texts)]) - 1, 0] = Text(caption, layout=penpa.SENTENCE)
    return drawing


def _tool(puzzle: Puzzle) -> Tool:
    if re.fullmatch(puzzle.entry, "NS"):
        return "line"
    return "number" if re.fullmatch(puzzle.entry, "1") else "surface"


def _draw_grid(drawing: Drawing, name: str, grid: Grid[Any], puzzle: Puzzle) -> None:
    if name == "regions":
        for region in grid.groups():
            _outline(drawing, region)
        return
    for cell, clue in grid:
        if grid.size != drawing.size:
            # An edge that is not known must not look like one without a dot.
            drawing.shapes[_between_cells(name, cell)] = _DOTS.get(clue, Shape(5, "circle_SS"))
        elif name in _SUM_CORNERS:
            drawing.shapes[cell] = _SUM_CELL
            drawing.corner_texts[cell, _SUM_CORNERS[name]] = str(clue), penpa.WHITE_TEXT
        elif name == "walls" and clue != "#":
            drawing.shades[cell], drawing.texts[cell] = penpa.BLACK, Text(str(clue), penpa.WHITE_TEXT)
        elif name == "clues" and isinstance(clue, str) and hasattr(puzzle, "regions"):
            drawing.corner_texts[cell, 0] = f" {clue.translate(_OPERATORS)}", penpa.BLACK_TEXT
        elif name == "givens" and clue != "x":
            drawing.texts[cell] = Text(str(clue))
        elif puzzle.genre in _RINGED_GENRES:
            drawing.texts[cell] = Text(" " if clue == "?" else str(clue), penpa.RINGED_TEXT)
        else:
            _draw_clue(drawing, cell, clue)


def _between_cells(name: str, place: Cell) -> Point:
    """Any other grid counts in half cells."""
    if name not in _BETWEEN_CELLS:
        return place[0] / 2, place[1] / 2
    return place[0] + _BETWEEN_CELLS[name][0], place[1] + _BETWEEN_CELLS[name][1]


def _draw_clue(drawing: Drawing, cell: Cell, clue: Any) -> None:
    if isinstance(clue, tuple):
        parts = [str(part) for part in clue]
        # The Tapa layout places up to four single characters.
        fits = len("".join(parts)) == len(parts) <= 4
        drawing.texts[cell] = Text(("" if fits else " ").join(parts), layout=penpa.TAPA if fits else penpa.SMALL)
    elif clue in _SHAPES:
        drawing.shapes[cell] = _SHAPES[clue]
    elif clue in _SHADES:
        drawing.shades[cell] = _SHADES[clue]
    else:
        text = _SIGNS.get(clue, str(clue))
        drawing.texts[cell] = Text(text, layout=penpa.NORMAL if len(text) <= 2 else penpa.MEDIUM)


def _draw_band(drawing: Drawing, entries: Sequence[Any], step: Cell, start: int) -> None:
    rows, cols = drawing.size
    for line, entry in enumerate(entries):
        row, column = (rows - 1 if step[0] > 0 else 0, line) if step[0] else (line, cols - 1 if step[1] > 0 else 0)
        clues = () if entry is None else (entry or (0,)) if isinstance(entry, tuple) else (entry,)
        for distance, clue in enumerate(reversed(clues), start):
            drawing.texts[row + distance * step[0], column + distance * step[1]] = Text(str(clue))


def _outline(drawing: Drawing, cells: Iterable[Cell]) -> None:
    """A grid without a frame is a torus, where a region may go on at the opposite side."""
    inside, (rows, cols) = set(cells), drawing.size
    for r, c in inside:
        for y, x in around((r, c)):
            if ((y, x) if drawing.is_framed else (y % rows, x % cols)) not in inside:
                row, column = (r + y) / 2, (c + x) / 2
                down, across = (0.5, 0) if y == r else (0, 0.5)
                drawing.borders.add(((row - down, column - across), (row + down, column + across)))
