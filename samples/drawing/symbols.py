"""Small symbols, each in several shapes."""

import math
from collections.abc import Iterable

from samples.drawing.figure import Figure
from samples.printing.canvas import WHITE, Box, Canvas, Colour, Pen, Point, grey


def offset(at: Point, points: Iterable[Point], scale: float = 1) -> list[Point]:
    return [(at[0] + x * scale, at[1] + y * scale) for x, y in points]


def mirrored(right_half: Iterable[Point]) -> list[Point]:
    """The whole outline of a shape that is the same to the left and right."""
    points = list(right_half)
    return points + [(-x, y) for x, y in reversed(points) if x]


def cross(figure: Figure, at: Point, colour: Colour | None = None) -> None:
    style = figure.style
    reach, width = style.between("cross_reach", 0.2, 0.17, 0.3), style.between("cross_line", 0.07, 0.035, 0.1)
    arms = (offset(at, ((-1, -slope), (1, slope)), reach) for slope in (1, -1))
    figure.clues.lines(arms, Pen(colour or figure.ink, width, rounded=style.chance("round_cross", 0.4)))


def plus(canvas: Canvas, at: Point, reach: float, pen: Pen) -> None:
    canvas.lines((offset(at, arm, reach) for arm in (((-1, 0), (1, 0)), ((0, -1), (0, 1)))), pen)


def diamond(figure: Figure, at: Point) -> None:
    style = figure.style
    reach, slimness = style.between("diamond_reach", 0.25, 0.22, 0.35), style.pick("diamond_width", 1, 1, 0.75)
    corners = offset(at, mirrored([(0, -1), (slimness, 0), (0, 1)]), reach)
    if style.chance("hollow_diamond", 0.25):
        figure.clues.polygon(corners, WHITE, figure.outline)
    else:
        figure.clues.polygon(corners, figure.ink)


def stone(figure: Figure, at: Point, black: bool, radius: float) -> None:
    """A black or white circle."""
    figure.clues.circle(at, radius, figure.ink if black else WHITE, figure.outline)


def star_outline(at: Point, radius: float, waist: float = 0.4) -> list[Point]:
    spokes = ((index * math.pi / 5, waist if index % 2 else 1) for index in range(10))
    # A star's ink reaches higher than low, so it is moved down to look centred.
    return offset(at, ((length * math.sin(turn), 0.08 - length * math.cos(turn)) for turn, length in spokes), radius)


def star(figure: Figure, at: Point) -> None:
    style = figure.style
    points = star_outline(at, style.between("star_radius", 0.34, 0.29, 0.4), style.pick("star_waist", 0.39, 0.45, 0.5))
    fill = style.pick("star_fill", None, None, None, WHITE, (1.0, 0.82, 0.2))
    if fill:
        figure.clues.polygon(points, fill, figure.outline._replace(rounded=True))
    else:
        figure.clues.polygon(points, figure.ink)


_CROWNS: dict[str, list[Point]] = {
    "fir": [(0, -0.38), (0.16, -0.15), (0.07, -0.15), (0.23, 0.04), (0.11, 0.04), (0.3, 0.24)],
    "spruce": [(0, -0.38), (0.21, -0.07), (0.09, -0.07), (0.3, 0.22)],
    "cone": [(0, -0.38), (0.23, 0.18)],
    "round": [
        (0.26 * math.sin(step * math.pi / 12), -0.11 - 0.26 * math.cos(step * math.pi / 12)) for step in range(13)
    ],
    "leafy": [
        (radius * math.sin(turn), -0.1 - 0.9 * radius * math.cos(turn))
        for turn in (step * math.pi / 28 for step in range(29))
        for radius in [0.24 + 0.06 * abs(math.cos(3.5 * turn))]
    ],
}


def tree(figure: Figure, at: Point) -> None:
    style = figure.style
    scale = style.between("tree_scale", 1, 0.85, 1.08)
    fill = style.pick("tree_fill", figure.ink, figure.ink, grey(0.55), (0.15, 0.55, 0.22), WHITE)
    pen = Pen(figure.ink, 0.03, rounded=True) if fill == WHITE or style.chance("tree_outline", 0.3) else None
    trunk = offset(at, mirrored([(0.05, 0.05), (0.05, 0.38)]), scale)
    figure.clues.polygon(trunk, figure.ink if pen else fill)
    figure.clues.polygon(offset(at, mirrored(_CROWNS[style.pick("tree", *_CROWNS)]), scale), fill, pen)


def tent(figure: Figure, area: Box) -> None:
    """A tent that takes up `area`, which is one cell or two."""
    left, top, right, bottom = area.grown(-figure.style.between("tent_margin", 0.18, 0.15, 0.23))
    middle = area.centre[0]
    fill = figure.style.pick("tent_fill", grey(0.8), WHITE, grey(0.5), (0.95, 0.65, 0.2))
    pen = figure.outline._replace(rounded=True)
    figure.clues.polygon([(left, bottom), (middle, top), (right, bottom)], fill, pen)
    door = figure.style.pick("tent_door", "seam", "open", "none")
    if door == "seam":
        figure.clues.line([(middle, top), (middle, bottom)], pen)
    elif door == "open":
        figure.clues.polygon([(middle - 0.1, bottom), (middle, bottom - 0.3), (middle + 0.1, bottom)], figure.ink)
