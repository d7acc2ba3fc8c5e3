"""Putteria: regions and givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import SIZE_IN_ONE_CELL
from solvers.genres.putteria import Putteria

GENRE = Genre(
    Putteria,
    ("Putteria",),
    rules=(
        *SIZE_IN_ONE_CELL,
        rule("Numbers share no edge.", "+number not (touch|orthogonal) [twoof] !same !diagonal"),
        rule("No number repeats in a row or column.", "not repeat row column", "not same row column [twoof]"),
    ),
    layers=(Regions("regions"), Numbers("givens")),
)
