"""A drawing on a square grid, and the Penpa+ address that shows it."""

import json
import re
import zlib
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from solvers.grid import Cell, Size

# In cells, from the centre of the upper left one: halves lie on grid lines.
Point = tuple[float, float]
# Penpa+ numbers the four corners of a cell in reading order.
Corner = tuple[Cell, int]
Tool = Literal["surface", "number", "line"]

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/#m=edit&p="
_VERSION = [3, 0, 3]
_CELL_PIXELS = 38
# Penpa+ keeps two unseen cells around the canvas.
_HIDDEN = 2
_BOLD_LINE = 2
_UNUSED_MAPS = ("freeline", "freelineE", "line", "wall", "cage", "deletelineE")
_UNUSED_LISTS = ("arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")

BLACK_TEXT, WHITE_TEXT, RINGED_TEXT = 1, 4, 6
NORMAL, TAPA, SMALL, MEDIUM, SENTENCE = "1", "4", "5", "6", "8"
DARK_GREY, BLACK = 1, 4


class Text(NamedTuple):
    text: str
    style: int = BLACK_TEXT
    layout: str = NORMAL


class Shape(NamedTuple):
    variant: int
    family: str
    # 1 is under the grid's lines, 2 over them.
    layer: int = 2


@dataclass
class Drawing:
    """Texts may lie outside the grid; the canvas grows to hold them. `tool` is the one that a solver starts with."""

    size: Size
    tool: Tool
    is_framed: bool = True
    shades: dict[Cell, int] = field(default_factory=dict)
    texts: dict[Cell, Text] = field(default_factory=dict)
    corner_texts: dict[Corner, tuple[str, int]] = field(default_factory=dict)
    shapes: dict[Point, Shape] = field(default_factory=dict)
    borders: set[tuple[Point, Point]] = field(default_factory=set)
    thermometers: list[tuple[Cell, ...]] = field(default_factory=list)


def penpa_link(drawing: Drawing, title: str, rules: str) -> str:
    canvas = _Canvas(drawing)
    rows, cols = canvas.size
    centre = canvas.index(((rows - 1) / 2 - canvas.top, (cols - 1) / 2 - canvas.left))
    geometry = [cols, rows, _CELL_PIXELS, 0, 1, 1, (cols + 1) * _CELL_PIXELS, (rows + 1) * _CELL_PIXELS, centre, centre]
    header = ["square", *geometry, 0, 0, 0, 0, f"Title: {_field(title)}", "Author: ", "", _field(rules), "OFF", "false"]
    grid_style = ["2" if drawing.tool == "line" else "1", "2", "1" if drawing.is_framed else "2"]
    cells = [canvas.index(cell) for cell in drawing.size.cells()]
    # A part is known by its line: 3 is the puzzle and 4 the solver's marks. An empty one keeps the editor's default.
    lines = {
        0: ",".join(map(str, header)),
        1: _json([canvas.top, canvas.bottom, canvas.left, canvas.right]),
        2: _json({"grid": grid_style, "pu_a": {"edit_mode": drawing.tool}}),
        3: _json(_layers(drawing, canvas)),
        4: _json(_layers(Drawing(drawing.size, drawing.tool), canvas)),
        5: _json([cell - before for before, cell in zip([0, *cells], cells)]),
        6: _json([]),
        10: _json(_VERSION),
        17: _json([title.lower()]),
    }
    text = "\n".join(lines.get(number, "") for number in range(max(lines) + 1))
    return _ADDRESS + b64encode(zlib.compress(text.encode(), 9, wbits=-15)).decode()


class _Canvas:
    def __init__(self, drawing: Drawing) -> None:
        rows, cols = drawing.size
        ys, xs = zip((0, 0), (rows - 1, cols - 1), *drawing.texts)
        self.top, self.bottom, self.left, self.right = -min(ys), max(ys) - rows + 1, -min(xs), max(xs) - cols + 1
        self.size = Size(self.top + rows + self.bottom, self.left + cols + self.right)
        self._width = self.size.cols + 2 * _HIDDEN
        self._area = self._width * (self.size.rows + 2 * _HIDDEN)

    def index(self, point: Point) -> int:
        """All centres come first; then each cell's lower right vertex, its lower edge, and its right edge."""
        (row, is_below), (column, is_beside) = (divmod(round(2 * place), 2) for place in point)
        kind = ((0, 3), (2, 1))[is_below][is_beside]
        return kind * self._area + (row + self.top + _HIDDEN) * self._width + column + self.left + _HIDDEN

    def corner_index(self, corner: Corner) -> int:
        return 4 * (self._area + self.index(corner[0])) + corner[1]


def _layers(drawing: Drawing, canvas: _Canvas) -> dict[str, Any]:
    index = canvas.index
    return {
        **{history: {"__a": []} for history in ("command_redo", "command_undo", "command_replay")},
        "surface": {index(cell): shade for cell, shade in drawing.shades.items()},
        "number": {index(cell): text for cell, text in drawing.texts.items()},
        "numberS": {canvas.corner_index(corner): text for corner, text in drawing.corner_texts.items()},
        "symbol": {index(point): shape for point, shape in drawing.shapes.items()},
        "lineE": {f"{index(start)},{index(end)}": _BOLD_LINE for start, end in sorted(drawing.borders)},
        "thermo": [[index(cell) for cell in thermometer] for thermometer in drawing.thermometers],
        **{layer: {} for layer in _UNUSED_MAPS},
        **{layer: [] for layer in _UNUSED_LISTS},
    }


def _json(value: object) -> str:
    """Penpa+ reads `z` as the start of an abbreviation."""
    return json.dumps(value, separators=(",", ":")).replace("z", r"\u007a")


def _field(text: str) -> str:
    """Penpa+ shows these fields as HTML, and has escapes of its own."""
    return re.sub(r"[`<>\n]", "", text).replace(",", "%2C").replace("&", "%2E").replace("=", "%2F")
