"""Fuzuli and Top Heavy: each symbol once a line, with cells left empty."""

from samples.drawing.figure import Figure
from samples.drawing.lattice import lattice
from samples.drawing.numbers import caption_symbols, write_cells
from samples.drawing.solutions import write_entries
from samples.drawing.symbols import cross
from samples.drawing.torus import faded_ink, toroidal_lattice
from samples.genres import genre
from samples.keys.lines import MarkedLines
from samples.keys.spelling import Spelling
from samples.printing.canvas import Colour
from solvers.genres.fuzuli import Fuzuli
from solvers.genres.fuzuli_toroidal_regions import FuzuliToroidalRegions
from solvers.genres.top_heavy import TopHeavy
from solvers.genres.top_heavy_toroidal_regions import TopHeavyToroidalRegions
from solvers.grid import Cell

_KEY = MarkedLines(Spelling({".": "an empty cell"}, ("X", "0", "Z")))
_PLACE = (
    "Write the {0}s shown above the grid into some cells, one to a cell, so that each row and column holds every {0} "
    "exactly once. A cell with a cross stays empty."
)
_FUZULI = f"{_PLACE.format('letter')} No 2x2 block of cells is completely filled."
_TOP_HEAVY = f"{_PLACE.format('number')} Of two numbers directly above each other, the upper one is the larger."
_TORUS = (
    "Each region with a thick border also holds every {} exactly once. A region may wrap around from one side of the "
    "grid to the opposite one, as the faded copies outside the grid show; no other rule wraps around."
)


def _symbol(figure: Figure, cell: Cell, symbol: str | None, colour: Colour | None = None) -> None:
    if symbol == "x":
        cross(figure, figure.centre(cell), colour)
    elif symbol and symbol != ".":
        write_cells(figure, [(cell, symbol)], colour)


def _symbols(figure: Figure, puzzle: Fuzuli | TopHeavy) -> None:
    caption_symbols(figure, puzzle.symbols)
    for cell, symbol in puzzle.givens:
        _symbol(figure, cell, symbol)
    write_entries(figure, puzzle.givens.where())


def _plain(figure: Figure, puzzle: Fuzuli | TopHeavy) -> None:
    lattice(figure)
    _symbols(figure, puzzle)


def _toroidal(figure: Figure, puzzle: FuzuliToroidalRegions | TopHeavyToroidalRegions) -> None:
    _symbols(figure, puzzle)
    for copy, cell in toroidal_lattice(figure, puzzle.regions).items():
        _symbol(figure, copy, puzzle.givens[cell] or figure.solution.get(cell), faded_ink(figure))


fuzuli = genre(Fuzuli, "Fuzuli", _KEY, _FUZULI)(_plain)
top_heavy = genre(TopHeavy, "Top Heavy", _KEY, _TOP_HEAVY)(_plain)
fuzuli_toroidal_regions = genre(
    FuzuliToroidalRegions, "Fuzuli (toroidal regions)", _KEY, _FUZULI, _TORUS.format("letter")
)(_toroidal)
top_heavy_toroidal_regions = genre(
    TopHeavyToroidalRegions, "Top Heavy (toroidal regions)", _KEY, _TOP_HEAVY, _TORUS.format("number")
)(_toroidal)
