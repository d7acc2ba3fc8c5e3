"""Futoshiki: chevrons on edges, or between separate boxes."""

from ingest.genre import Genre
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.layers.on_lines import Inequalities
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from ingest.variants.greater_than import SIGNS
from solvers.genres.futoshiki import Futoshiki

GENRE = Genre(
    Futoshiki,
    ("Futoshiki", "Hutoshiki", "Unequal", "More or Less"),
    rules=(FILL, ROWS, COLUMNS, SIGNS.also("+relation +between +number touch")),
    layers=(PlainRange(), *Inequalities(), Givens("givens")),
)
