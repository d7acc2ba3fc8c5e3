"""The ways in which booklets draw a solution into its grid."""

from collections.abc import Container, Iterable, Mapping

from samples.drawing.figure import Figure
from samples.drawing.lattice import borders
from samples.drawing.numbers import write_cells
from samples.printing.canvas import Box, Colour, Pen, Point, faded, grey
from solvers.grid import STEPS, Cell, moved


def pale_colour(figure: Figure) -> Colour:
    """A shade on which black clues can still be read."""
    level = figure.style.between("pale_shade", 0.66, 0.58, 0.78)
    return faded(figure.style.accent, 0.42) if figure.style.chance("coloured_solution", 0.25) else grey(level)


def _shading_colour(figure: Figure, *, pale: bool = False) -> Colour:
    return figure.ink if not pale and figure.style.chance("black_solution", 0.45, house=True) else pale_colour(figure)


def shade(figure: Figure, *, pale: bool = False) -> None:
    colour = _shading_colour(figure, pale=pale)
    if inset := figure.style.pick("shading_inset", 0, 0, 0, 0, 0.08):
        figure.ground.rectangles((Box.square(figure.centre(cell), 0.5 - inset) for cell in figure.shaded), colour)
    else:
        figure.fill(figure.shaded, colour)


def links(figure: Figure, pairs: Iterable[tuple[Cell, Cell]]) -> list[tuple[Point, Point]]:
    return [(figure.centre(cell), figure.centre(other)) for cell, other in pairs]


def snake_body(figure: Figure, *, pale: bool = False) -> None:
    """Shaded cells, or a broad band through them."""
    if not figure.style.chance("snake_as_band", 0.55, house=True):
        return shade(figure, pale=pale)
    body, colour = set(figure.shaded), _shading_colour(figure, pale=pale)
    half = figure.style.between("band_width", 0.66, 0.5, 0.72) / 2
    pairs = [pair for pair in figure.size.edges() if body.issuperset(pair)]
    # A cell on its own, in a misprinted solution, must show too.
    for piece in pairs + [(cell, cell) for cell in sorted(body.difference(*pairs))]:
        area = Box.around(map(figure.centre, piece)).grown(half)
        figure.strokes.rectangle(area, colour, radius=half * figure.style.pick("band_rounding", 0.5, 1, 0))


def loop_pen(figure: Figure, *, pale: bool = False) -> Pen:
    style = figure.style
    colour = style.pick("loop_colour", figure.ink, figure.ink, grey(0.5), style.accent)
    width = style.between("loop_width", 0.12, 0.09, 0.18)
    return Pen(pale_colour(figure) if pale else colour, width, rounded=style.chance("round_loop", 0.5))


def loop(figure: Figure, *, pale: bool = False, over_clues: bool = False) -> None:
    pairs = [(cell, moved(cell, STEPS[way])) for cell, entry in figure.solution.items() for way in "ES" if way in entry]
    (figure.clues if over_clues else figure.strokes).lines(links(figure, pairs), loop_pen(figure, pale=pale))


def division(figure: Figure, regions: Mapping[Cell, object]) -> None:
    colour = figure.style.pick("division_colour", figure.ink, figure.ink, figure.style.accent)
    figure.strokes.lines(borders(regions), figure.thick._replace(colour=colour))


def entry_colour(figure: Figure) -> Colour:
    return figure.style.pick("entry_colour", figure.ink, figure.ink, grey(0.42), figure.style.accent)


def write_entries(figure: Figure, givens: Container[Cell] = ()) -> None:
    entries = ((cell, entry) for cell, entry in figure.solution.items() if entry != "." and cell not in givens)
    write_cells(figure, entries, entry_colour(figure))
