"""Tapa, and Twopa with its pair of grids."""

from samples.drawing.figure import Figure
from samples.drawing.lattice import lattice
from samples.drawing.numbers import write_cluster
from samples.drawing.solutions import shade
from samples.genres import Extras, genre
from samples.keys.lines import MarkedLines
from samples.keys.spelling import SHADING
from samples.printing.canvas import Canvas
from samples.style import Style
from solvers.genres.tapa import Tapa
from solvers.genres.twopa import Twopa
from solvers.grid import RING, Grid, Size, moved
from solvers.puzzle import Solution

WALL = "Shade some cells to build one wall, connected through the edges of its cells. No 2x2 block is fully shaded."
_CLUES = (
    "Cells with clues stay unshaded. A clue gives the lengths of the runs of shaded cells among the eight cells around "
    "it, in any order; two runs have at least one unshaded cell between them. A question mark stands for one run of "
    "any length."
)


def _clue_examples(style: Style) -> Canvas:
    strip = Canvas()
    for index, ring in enumerate(("###     ", "# ####  ", "# # ##  ")):
        figure = Figure(style, Size(3, 3), {moved((1, 1), step): entry for step, entry in zip(RING, ring)})
        tapa.draw(figure, Tapa(Grid.of(figure.size, {(1, 1): tuple(sorted(map(len, ring.split())))})))
        strip.place(figure.flattened(), index * 3.8)
    return strip


@genre(Tapa, "Tapa", MarkedLines(SHADING), WALL, _CLUES, extras=Extras(illustration=_clue_examples))
def tapa(figure: Figure, puzzle: Tapa) -> None:
    lattice(figure)
    shade(figure)
    for cell, clue in puzzle.clues:
        write_cluster(figure, cell, clue)


def _swapped(solution: Solution) -> Solution:
    return tuple(row[len(row) // 2 :] + row[: len(row) // 2] for row in solution)


@genre(
    Twopa,
    "Twopa",
    MarkedLines(SHADING, "what each cell holds, across both grids", rows_only=True),
    "The same Tapa is printed twice, and has several solutions. Find two of them, one in each grid, such that every "
    "clue has a different pattern of shaded cells around it in the two.",
    f"{WALL} {_CLUES}",
    extras=Extras(twin=_swapped),
)
def twopa(figure: Figure, puzzle: Twopa) -> None:
    cols = figure.size.cols
    for half, x in enumerate((0, cols + figure.style.between("pair_gap", 0.8, 0.55, 1.6))):
        solution = {(r, c % cols): entry for (r, c), entry in figure.solution.items() if c // cols == half}
        grid = Figure(figure.style, figure.size, solution)
        tapa.draw(grid, puzzle)
        figure.include(grid, x)
