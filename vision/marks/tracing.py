"""From the ink of a grid to its drawing."""

from typing import Literal

import numpy as np
from msgspec.structs import replace

from vision.drawing import Cell, Drawing, Mark, Place
from vision.geometry import Box
from vision.ink.diagram import Diagram
from vision.ink.flat import Flat
from vision.marks.areas import Borders, border_marks, borders_of, cage_marks, fill_marks, lines_of
from vision.marks.contents import backdrop_marks, cell_marks, corner_marks, line_marks
from vision.marks.hexagons import hexagon_marks
from vision.marks.outside import outside_marks
from vision.marks.paths import with_paths
from vision.marks.supplies import supply_marks, with_segments

# Ink that is darker than this has no colour worth looking up.
_BLACKISH = 0.85
# Where its channels differ by less than this, a colour is a grey.
_LEAST_CHROMA = 24


def trace(diagram: Diagram, with_margin: bool = True) -> Drawing:
    flat = diagram.flat
    cells: list[Cell] = []
    lines: Literal["solid", "dashed", "dots", "none"] = "solid"
    if diagram.is_hexagonal:
        cells, marks = hexagon_marks(diagram)
        rows, cols = (max((cell[axis] for cell in cells), default=0) + 1 for axis in (0, 1))
    else:
        borders = borders_of(diagram)
        rows, cols = flat.rows, flat.cols
        marks, lines = _square_marks(diagram, borders, with_margin), lines_of(flat, borders)
    return Drawing(
        tiling="hexagons" if diagram.is_hexagonal else "squares",
        size=(rows, cols),
        cells=tuple(cells),
        lines=lines,
        marks=tuple(marks if diagram.is_hexagonal else (_coloured(flat, mark) for mark in marks)),
        explained=_explained(flat, marks),
        wear="copy" if flat.is_stippled else "scan" if flat.grain else "none",
        negative=flat.is_negative,
    )


def _square_marks(diagram: Diagram, borders: Borders, with_margin: bool) -> list[Mark]:
    flat = diagram.flat

    def locate(x: float, y: float) -> Place:
        """The nearest place outside the frame."""
        row, col = int(y // 1), int(x // 1)
        if flat.frame.holds(x, y):
            options = {y: (-1, col), x: (row, -1), flat.rows - y: (flat.rows, col), flat.cols - x: (row, flat.cols)}
            return options[min(options)]
        return row, col

    has_outlines = bool(diagram.spanning.insets or diagram.hints & {"cages", "two-bands"})
    inside = with_paths(diagram, list(cell_marks(flat, diagram.cells, has_outlines)))
    inside += [*backdrop_marks(diagram), *corner_marks(diagram)]
    # No line runs along the edges of cells that stand for vertices, so what is measured there is the circles' rims.
    heavy = [] if "nodes" in diagram.hints else border_marks(diagram, borders)
    areas = [*fill_marks(diagram), *heavy, *cage_marks(diagram)]
    within = with_segments(flat, [*areas, *inside]) if "fleet" in diagram.hints else [*areas, *inside]
    if not with_margin:
        return [*within, *line_marks(diagram)]
    supply = supply_marks(diagram)
    around = outside_marks(diagram, diagram.margin, locate, [mark.bounds for mark in supply])
    return [*within, *line_marks(diagram), *around, *supply]


def _coloured(flat: Flat, mark: Mark) -> Mark:
    """The colour of a fill is that of most of its cell, and that of anything else the strongest in its ink."""
    if mark.tone > _BLACKISH or mark.kind in ("border", "cage") or flat.palette is None:
        return mark
    (row, col), (other_row, other_col) = mark.places[0], mark.places[:2][-1]
    middle = Box(*((col + other_col + 1) / 2, (row + other_row + 1) / 2) * 2)
    box = mark.box or middle.grown(0.4 if mark.kind == "fill" else 0.1)
    pixels = flat.palette(flat.pixels(box)).reshape(-1, 3)
    if not len(pixels):
        return mark
    chroma = np.ptp(np.ascontiguousarray(pixels.T), axis=0)
    typical = int(np.argsort(chroma)[len(chroma) // 2 if mark.kind == "fill" else len(chroma) * 9 // 10])
    return replace(mark, colour=f"#{bytes(pixels[typical]).hex()}") if chroma[typical] > _LEAST_CHROMA else mark


def _explained(flat: Flat, marks: list[Mark]) -> float:
    def ink_in(boxes: list[Box]) -> int:
        return sum(int(flat.crop(box).sum()) for box in boxes)

    outside = [mark.bounds for mark in marks if mark.box and not flat.frame.shared_area(mark.bounds)]
    unknown = ink_in([mark.bounds for mark in marks if mark.kind == "unknown"])
    return max(1 - unknown / max(ink_in([flat.frame, *outside]), 1), 0.0)
