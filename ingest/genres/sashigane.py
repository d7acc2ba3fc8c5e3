"""Sashigane: circles, some with a number, and arrows."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.arrows import Arrows
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.divisions import CLUES_OF_ELBOWS
from ingest.statements.regions import DIVIDE
from solvers.genres.sashigane import Sashigane

GENRE = Genre(
    Sashigane,
    ("Sashigane",),
    rules=(
        DIVIDE,
        rule(
            "Each region is an L that is one cell wide.",
            "l (shape|region|divide|narrow) [narrow size 1 once] !turn !end",
            allows="region connected gridline",
        ),
        *CLUES_OF_ELBOWS,
    ),
    layers=(Numbers("circles", "?", circles="always"), Arrows("arrows")),
    answering=Answering("runs"),
)
