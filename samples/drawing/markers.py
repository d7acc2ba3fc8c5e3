"""What tells a competitor where to read the answer key: arrows, dots, rings and column numbers."""

import string
from collections.abc import Sequence

from samples.drawing.figure import Figure
from samples.drawing.symbols import mirrored
from samples.printing.canvas import WHITE, Box, Pen, Point, grey

# Half of each arrow, as (distance from its axis, distance behind its tip).
_ARROWS: dict[str, list[Point]] = {
    "block": [(0, 0), (0.3, 0.34), (0.14, 0.34), (0.14, 0.72)],
    "slim": [(0, 0), (0.19, 0.32), (0.05, 0.32), (0.05, 0.8)],
    "barbed": [(0, 0), (0.28, 0.42), (0.1, 0.33), (0.1, 0.75)],
    "triangle": [(0, 0), (0.26, 0.46)],
}
_LABEL_HEIGHT = 0.26


def arrow(figure: Figure, tip: Point, label: str = "", *, down: bool = False) -> None:
    """An arrow that points right or down. Only competition puzzles have labels."""
    style = figure.style
    placing = style.pick("arrow_label", "inside", "behind", "none") if label else "none"
    colour = style.pick("arrow_colour", figure.ink, figure.ink, figure.ink, grey(0.4), style.accent)
    half = _ARROWS[style.pick("arrow", "block", *_ARROWS)]
    inside = placing == "inside"
    type_ = figure.type(_LABEL_HEIGHT, WHITE if inside else figure.ink, style.clue_family.bold if inside else None)
    if inside and down:
        half = [(0, 0), (0.47, 0.36), (0.36, 0.36), (0.36, 0.85)]
    elif inside:
        half = [(0, 0), (0.38, 0.36), (0.24, 0.36), (0.24, 0.52 + type_.width(label))]

    def point(across: float, behind: float) -> Point:
        return (tip[0] + across, tip[1] - behind) if down else (tip[0] - behind, tip[1] + across)

    outline = [point(*corner) for corner in mirrored(half)]
    if not inside and style.chance("hollow_arrow", 0.12) and half is _ARROWS["block"]:
        figure.clues.polygon(outline, WHITE, figure.outline)
    else:
        figure.clues.polygon(outline, colour)
    length = half[-1][1]
    if inside:
        figure.write(point(0, (length + 0.28) / 2), label, type_, room=0.62 if down else 2)
    elif placing == "behind":
        figure.write(point(0, length + (0.28 if down else 0.14)), label, type_, align=0.5 if down else 1)


def _gap(figure: Figure) -> float:
    return figure.style.between("marker_gap", 0.3, 0.22, 0.5)


def line_arrows(figure: Figure, lines: Sequence[int], *, columns: bool) -> None:
    extent, gap = figure.extent, _gap(figure)
    for line, letter in zip(lines, string.ascii_lowercase):
        x, y = figure.centre((line, line))
        tip = (x, extent.top - gap) if columns else (extent.left - gap, y)
        arrow(figure, tip, figure.label and figure.label + letter, down=columns)
        # Rows of hexagons are hard to follow without a guide.
        if figure.pitch != (1, 1) and figure.style.chance("row_guides", 0.5, house=True):
            figure.ground.rectangle(Box(tip[0] + 0.08, y - 0.09, figure.box.right + 0.2, y + 0.09), grey(0.88))


def dot(figure: Figure, at: Point, *, under_clue: bool) -> None:
    level = figure.style.between("dot_grey", 0.73, 0.62, 0.78)
    radius = 0.41 if under_clue else figure.style.between("dot_radius", 0.17, 0.14, 0.24)
    # What is printed over a dot must stay legible.
    figure.underlay.circle(at, radius, grey(max(level, 0.76) if under_clue or figure.solution else level))


def _rings(figure: Figure, centres: Sequence[Point], key: str) -> None:
    style = figure.style
    pen = Pen(grey(style.between("ring_grey", 0.72, 0.45, 0.76)), style.between("ring_line", 0.07, 0.035, 0.08))
    for centre, character in zip(centres, key):
        figure.clues.circle(centre, style.between("ring_radius", 0.44, 0.38, 0.45), None, pen)
        if figure.solution:
            figure.write(centre, character, figure.type(min(figure.clue_height, 0.42)))


def rings_below(figure: Figure, xs: Sequence[float], key: str) -> None:
    y = figure.extent.bottom + _gap(figure) + 0.55
    _rings(figure, [(x, y) for x in xs], key)
    arrow(figure, (-_gap(figure), y), figure.label)


def rings_beside(figure: Figure, key: str) -> None:
    """A ring for each row, and the numbers of the columns above everything else."""
    style, extent = figure.style, figure.extent
    x = extent.left - _gap(figure) - 0.5
    _rings(figure, [(x, row + 0.5) for row in range(figure.size.rows)], key)
    arrow(figure, (x, -0.2), figure.label, down=True)
    colour = style.pick("column_number_colour", figure.ink, grey(0.4))
    type_ = figure.type(style.between("column_number_height", 0.25, 0.23, 0.28), colour, style.clue_family.italic)
    for column in range(1, figure.size.cols + 1):
        number = column % 10 if style.chance("short_column_numbers", 0.6, house=True) else column
        figure.write((column - 0.5, extent.top - 0.5), number, type_)
