"""Koburin: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements.loops import LOOP, LOOP_AVOIDS_CLUES, SHADED_OR_ON_LOOP
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import (
    CLUES_UNSHADED,
    COUNTS_SHADED_NEIGHBOURS,
    SHADE,
    SHADED_APART,
    SHADED_MAY_MEET_AT_CORNERS,
)
from solvers.genres.koburin import Koburin

GENRE = Genre(
    Koburin,
    ("Koburin",),
    rules=(
        SHADE,
        SHADED_APART,
        *LOOP,
        SHADED_OR_ON_LOOP.also(
            "loop miss shaded [unknown]",
        ),
        CLUES_UNSHADED,
        LOOP_AVOIDS_CLUES,
        COUNTS_SHADED_NEIGHBOURS,
        SHADED_MAY_MEET_AT_CORNERS,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
