"""Yin Yang and its variants."""

from samples.drawing.figure import Figure
from samples.drawing.highlights import thermometers, tinted_pair, tinted_rectangles
from samples.drawing.lattice import lattice
from samples.drawing.solutions import pale_colour
from samples.drawing.symbols import stone
from samples.genres import genre
from samples.keys.lines import MarkedLines
from samples.keys.spelling import two_states
from solvers.genres.yin_yang import YinYang
from solvers.genres.yin_yang_inverse_regions import YinYangInverseRegions
from solvers.genres.yin_yang_matryoshka import YinYangMatryoshka
from solvers.genres.yin_yang_thermo import YinYangThermo

_KEY = MarkedLines(two_states("a black circle", "a white circle", ("XO", "OX", "BW", "10")))
_RULES = (
    "Draw a black or a white circle in every cell; some are given. The cells of each colour are all connected "
    "through their edges, and no 2x2 block holds circles of one colour only."
)


def _circles(figure: Figure, puzzle: YinYang, *, largest: float = 0.4, solved: bool = True) -> None:
    lattice(figure)
    radius = min(figure.style.between("circle_radius", 0.35, 0.29, 0.4), largest)
    black = {cell: colour == "b" for cell, colour in puzzle.circles}
    if solved:
        black |= {cell: entry == "#" for cell, entry in figure.solution.items()}
    for cell, is_black in black.items():
        stone(figure, figure.centre(cell), is_black, radius)


@genre(YinYang, "Yin Yang", _KEY, _RULES)
def yin_yang(figure: Figure, puzzle: YinYang) -> None:
    as_shading = figure.style.chance("circles_as_shading", 0.2)
    _circles(figure, puzzle, solved=not as_shading)
    if as_shading:
        figure.fill(figure.shaded, pale_colour(figure))


@genre(
    YinYangMatryoshka,
    "Yin Yang (matryoshka)",
    _KEY,
    _RULES,
    "Each highlighted rectangle, taken on its own, obeys these rules too.",
)
def yin_yang_matryoshka(figure: Figure, puzzle: YinYangMatryoshka) -> None:
    tinted_rectangles(figure, puzzle.rectangles)
    _circles(figure, puzzle, largest=0.31)


@genre(
    YinYangInverseRegions,
    "Yin Yang (inverse regions)",
    _KEY,
    _RULES,
    "The two highlighted regions have the same shape. Cells at the same place in the two hold opposite colours.",
)
def yin_yang_inverse_regions(figure: Figure, puzzle: YinYangInverseRegions) -> None:
    tinted_pair(figure, puzzle.regions.where(1), puzzle.regions.where(2))
    _circles(figure, puzzle, largest=0.35)


@genre(
    YinYangThermo,
    "Yin Yang (thermo)",
    _KEY,
    _RULES,
    "Along each thermometer, starting from its round bulb, all black circles come before all white ones. "
    "A thermometer may hold a single colour.",
)
def yin_yang_thermo(figure: Figure, puzzle: YinYangThermo) -> None:
    thermometers(figure, puzzle.thermometers)
    _circles(figure, puzzle, largest=0.29)
