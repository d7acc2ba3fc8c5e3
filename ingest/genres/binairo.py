"""Binairo: black and white circles, or the digits 0 and 1."""

from ingest.genre import Genre
from ingest.layers.cells import Circles
from ingest.statements import rule
from ingest.statements.shading import BALANCED_COLOURS
from solvers.genres.binairo import Binairo

GENRE = Genre(
    Binairo,
    ("Binairo", "Takuzu", "Binary Puzzle"),
    rules=(
        *BALANCED_COLOURS,
        rule("No two rows are alike.", "row not copy", "row different [twoof] !colour", "not twoof row same"),
        rule(
            "No two columns are alike.", "column not copy", "column different [twoof] !colour", "not twoof column same"
        ),
    ),
    layers=(Circles("circles"),),
)
