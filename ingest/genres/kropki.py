"""Kropki: black and white dots on edges."""

from ingest.genre import Genre
from ingest.layers.cells import COLOURS
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.layers.on_lines import EDGES, LineSigns
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from ingest.variants.kropki import DOTS
from solvers.genres.kropki import Kropki

GENRE = Genre(
    Kropki,
    ("Kropki", "Dots"),
    rules=(FILL, ROWS, COLUMNS, *DOTS),
    layers=(PlainRange(), LineSigns(EDGES, COLOURS), Givens("givens")),
)
