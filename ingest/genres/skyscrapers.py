"""Skyscrapers: clues on all four sides, and givens."""

from ingest.genre import Genre
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.layers.outside import SideClues
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from ingest.variants.skyscrapers import SIGHT
from solvers.genres.skyscrapers import Skyscrapers

GENRE = Genre(
    Skyscrapers,
    ("Skyscrapers", "Skyline", "Towers", "Buildings"),
    rules=(FILL.also(allows="building height"), ROWS, COLUMNS, *SIGHT),
    layers=(PlainRange(), Givens("givens"), SideClues()),
)
