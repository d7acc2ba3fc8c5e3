"""Mathrax: operations and parities on vertices."""

from ingest.genre import Genre
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.statements import statements_of
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from ingest.variants.mathrax import VARIANT
from solvers.genres.mathrax import MathraxSquare

GENRE = Genre(
    MathraxSquare,
    ("Mathrax",),
    rules=(FILL, ROWS, COLUMNS, *statements_of(VARIANT.rules)),
    layers=(PlainRange(), *VARIANT.layers, Givens("givens")),
)
