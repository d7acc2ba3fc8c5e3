"""Traffic Loop and its four signs."""

import math

from samples.drawing.figure import Figure
from samples.drawing.lattice import blacken, lattice
from samples.drawing.solutions import loop
from samples.drawing.symbols import offset
from samples.genres import genre
from samples.genres.loops import COURSE, FULL_LOOP
from samples.keys.lines import MarkedLines
from samples.keys.spelling import COURSES
from samples.printing.canvas import WHITE, Box, Pen, Point
from solvers.genres.traffic_loop import TrafficLoop

_BLUE = (0.11, 0.36, 0.68)


def _bend(stem: float, radius: float, tip: float) -> list[Point]:
    """A line that rises at x = `stem` and bends to the right. The sign's radius is 1."""
    turns = [step * math.pi / 12 for step in range(7)]
    arc = [(stem + radius * (1 - math.cos(turn)), -0.2 + radius * (1 - math.sin(turn))) for turn in turns]
    return [(stem, 0.58), *arc, (tip, -0.2)]


def _arrows(sign: str, radius: float) -> list[list[Point]]:
    """The centre line of each arrow, up to its tip."""
    if sign == "straight":
        return [[(0, 0.62), (0, -0.72)]]
    right = _bend(0, radius * 0.7, 0.78) if sign == "turn" else _bend(-0.3, radius, 0.68)
    left = [(-x, y) for x, y in right]
    return {"left": [left], "right": [right], "turn": [left, right]}[sign]


def _sign(figure: Figure, at: Point, sign: str) -> None:
    style = figure.style
    size = style.between("sign_radius", 0.4, 0.36, 0.43)
    plate = style.pick("sign_plate", _BLUE, _BLUE, figure.ink, WHITE)
    rounding = style.pick("sign_rounding", 1, 1, 1, 0.3)
    figure.clues.rectangle(Box.square(at, size), plate, figure.outline if plate == WHITE else None, size * rounding)
    colour = figure.ink if plate == WHITE else WHITE
    pen = Pen(colour, size * style.between("sign_stroke", 0.22, 0.15, 0.26))
    spread = style.between("sign_head", 0.33, 0.29, 0.37)
    for *shaft, (x, y) in _arrows(sign, style.pick("sign_bend", 0.42, 0.3, 0.001)):
        dx, dy = (0, -1) if sign == "straight" else (math.copysign(1, x), 0)
        base_x, base_y = x - 0.42 * dx, y - 0.42 * dy
        head = [(x, y), (base_x + spread * dy, base_y + spread * dx), (base_x - spread * dy, base_y - spread * dx)]
        figure.clues.line(offset(at, [*shaft, (base_x, base_y)], size), pen)
        figure.clues.polygon(offset(at, head, size), colour)


@genre(
    TrafficLoop,
    "Traffic Loop",
    MarkedLines(COURSES, COURSE),
    FULL_LOOP,
    "A driver goes round the loop in one direction, which you must find, and obeys every sign as seen from the "
    "driver's seat: turn left, turn right, go straight, or turn either way.",
)
def traffic_loop(figure: Figure, puzzle: TrafficLoop) -> None:
    lattice(figure, dashed=True)
    blacken(figure, puzzle.blocked.where())
    loop(figure)
    for cell, sign in puzzle.signs:
        _sign(figure, figure.centre(cell), sign)
