"""Sudoku: givens, and boxes from the thick borders."""

from ingest.genre import Genre
from ingest.layers.numbers import Givens
from ingest.layers.regions import Regions
from ingest.statements.numbers import BOXES, BOXES_ARE_OUTLINED, COLUMNS, FILL, ROWS
from solvers.genres.sudoku import Sudoku

GENRE = Genre(
    Sudoku,
    ("Sudoku", "Number Place", "Irregular Sudoku", "Jigsaw Sudoku", "Chaos Sudoku", "Solo"),
    rules=(FILL, ROWS, COLUMNS, BOXES, BOXES_ARE_OUTLINED),
    layers=(Regions("regions", one_a_row=True, boxes=True), Givens("givens")),
)
