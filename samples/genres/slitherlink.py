"""Slitherlink, on dots or on dashed lines."""

from samples.drawing.figure import Figure
from samples.drawing.lattice import boundary, dashed_pen, rule
from samples.drawing.numbers import write_cells
from samples.drawing.solutions import loop_pen
from samples.genres import genre
from samples.keys.lines import MarkedLines
from samples.keys.spelling import two_states
from samples.printing.canvas import Box, grey
from solvers.genres.slitherlink import Slitherlink
from solvers.grid import Size


@genre(
    Slitherlink,
    "Slitherlink",
    MarkedLines(two_states("a cell inside the loop", "a cell outside the loop"), runs_of="cells inside the loop"),
    "Draw one closed loop along the edges of the cells. It never touches or crosses itself. A number tells how many "
    "of its cell's four edges the loop uses.",
)
def slitherlink(figure: Figure, puzzle: Slitherlink) -> None:
    style = figure.style
    guides = style.pick("slitherlink_guides", "dots and dashes", "dots", "dots", "dashes")
    if "dashes" in guides:
        rule(figure, dashed_pen(figure), rim=True)
    if "dots" in guides:
        radius = style.between("vertex_radius", 0.085, 0.05, 0.1)
        rounding = style.pick("vertex_rounding", 1, 1, 1, 0)
        for y, x in Size(figure.size.rows + 1, figure.size.cols + 1).cells():
            figure.clues.rectangle(Box.square((x, y), radius), figure.ink, radius=radius * rounding)
    write_cells(figure, puzzle.clues)
    figure.strokes.lines(boundary(figure.shaded), loop_pen(figure)._replace(width=figure.thick.width))
    if style.chance("tinted_inside", 0.5, house=True):
        figure.fill(figure.shaded, grey(0.8))
