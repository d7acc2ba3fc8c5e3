"""S-Policy: hexagons that point up, in doubled columns, and a bank of lettered pieces."""

import math
from collections.abc import Collection, Mapping
from itertools import combinations

from samples.drawing.figure import Figure
from samples.drawing.lattice import Segment, inner_pen
from samples.drawing.solutions import write_entries
from samples.drawing.symbols import offset
from samples.genres import genre
from samples.keys.lines import MarkedLines
from samples.keys.spelling import Spelling
from samples.printing.canvas import Box, Canvas, Pen, grey
from solvers.genres.s_policy_double import SPolicyDouble
from solvers.grid import Cell, Grid, moved

_PITCH = (0.5, math.sqrt(3) / 2)
# Clockwise from the top; the side after each corner faces the neighbour at the same index.
_CORNERS = [(math.sin(turn * math.pi / 3) / 3**0.5, -math.cos(turn * math.pi / 3) / 3**0.5) for turn in range(6)]
_NEIGHBOURS = ((-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1))


def _sides(figure: Figure, parts: Mapping[Cell, object], *, between: bool) -> list[Segment]:
    """The sides of hexagons that lie between different parts, or else those within a part."""
    found = []
    for cell, part in parts.items():
        corners = offset(figure.centre(cell), _CORNERS)
        for index, step in enumerate(_NEIGHBOURS):
            other = moved(cell, step)
            if (parts.get(other) != part) == between and (other not in parts or cell < other):
                found.append((corners[index], corners[(index + 1) % 6]))
    return found


def _outline(figure: Figure, cells: Collection[Cell], inner: Pen | None, outer: Pen) -> None:
    whole = dict.fromkeys(cells, True)
    if inner:
        figure.lines.lines(_sides(figure, whole, between=False), inner)
    figure.lines.lines(_sides(figure, whole, between=True), outer._replace(rounded=True))


def _piece(board: Figure, letter: str, shape: Grid[str]) -> Canvas:
    figure = Figure(board.style, shape.size, {})
    figure.pitch, cells = _PITCH, shape.where()
    if figure.style.chance("tinted_bank", 0.25):
        for cell in cells:
            figure.ground.polygon(offset(figure.centre(cell), _CORNERS), grey(0.85), Pen(grey(0.85), 0.02))
    _outline(figure, cells, figure.thin if figure.style.chance("ruled_bank", 0.6) else None, figure.thick)
    middle = min(cells, key=lambda cell: math.dist(figure.centre(cell), figure.centre(*cells)))
    figure.write(figure.centre(middle), letter, figure.type(0.5))
    return figure.flattened()


def _bank(figure: Figure, pieces: Mapping[str, Grid[str]]) -> None:
    scale = figure.style.between("bank_scale", 0.6, 0.55, 0.8)
    bank = Canvas()
    x = y = 0.0
    for letter, shape in pieces.items():
        piece = _piece(figure, letter, shape)
        if x and x + piece.extent.width * scale > max(figure.box.width, 9):
            x, y = 0, bank.extent.bottom + 0.3
        bank.put(piece, x, y, scale)
        x += piece.extent.width * scale + 0.45
    figure.clues.put(bank, figure.box.centre[0] - bank.extent.width / 2, figure.box.bottom + 0.6)


def _distances(cells: Collection[Cell]) -> list[int]:
    """The same for congruent shapes."""
    return sorted(3 * (r1 - r2) ** 2 + (x1 - x2) ** 2 for (r1, x1), (r2, x2) in combinations(cells, 2))


def _placed_pieces(figure: Figure, pieces: Mapping[str, Grid[str]]) -> dict[Cell, object]:
    """A solution gives only letters, so the two pieces of a letter must be told apart where they touch."""
    parts: dict[Cell, object] = dict(figure.solution)
    for letter, shape in pieces.items():
        cells = {cell for cell, entry in figure.solution.items() if entry == letter}
        wanted = _distances(shape.where())
        for half in combinations(sorted(cells), len(shape.where())):
            if _distances(half) == wanted == _distances(cells.difference(half)):
                parts |= dict.fromkeys(half, letter * 2)
                break
    return parts


@genre(
    SPolicyDouble,
    "S-Policy (Double)",
    MarkedLines(
        Spelling(remark="Skip blackened cells."), "the letter of the piece that covers each cell", rows_only=True
    ),
    "Cover all white hexagons with the pieces shown, without overlaps, using each piece exactly twice. Pieces may be "
    "rotated, but not reflected. Blackened hexagons stay uncovered. The letters only name the pieces.",
)
def s_policy_double(figure: Figure, puzzle: SPolicyDouble) -> None:
    figure.pitch, cells = _PITCH, puzzle.cells.where()
    figure.box = Box.around(corner for cell in cells for corner in offset(figure.centre(cell), _CORNERS))
    for cell in puzzle.cells.where("#"):
        figure.underlay.polygon(offset(figure.centre(cell), _CORNERS), figure.ink)
    rim = figure.thick if figure.style.chance("heavy_rim", 0.7, house=True) else figure.thin
    _outline(figure, cells, inner_pen(figure), rim)
    if figure.solution:
        borders = _sides(figure, _placed_pieces(figure, puzzle.pieces), between=True)
        figure.strokes.lines(borders, figure.thick._replace(rounded=True))
        write_entries(figure)
    else:
        _bank(figure, puzzle.pieces)
