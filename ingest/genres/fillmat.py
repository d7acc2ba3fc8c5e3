"""Fillmat: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.divisions import INTO_STRIPS, NO_FOUR_MEET
from ingest.statements.regions import EQUAL_SIZES_APART, NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from solvers.genres.fillmat import Fillmat

GENRE = Genre(
    Fillmat,
    ("Fillmat",),
    rules=(
        *INTO_STRIPS,
        rule(
            "A strip is one to four cells long.",
            "1x1 1x2 1x3 1x4 [divide]",
            "(atmost 4|1 4|1x1 1x4) [1x2 1x3 2 3]",
            allows="size rectangle run region",
        ),
        rule(
            "Each strip holds at most one number.",
            "may +number not",
            "atmost (once|1) +number",
            allows="rectangle run region",
        ),
        NUMBER_IS_SIZE.also(allows="run"),
        EQUAL_SIZES_APART.also(
            "touch different size",
        ).also(allows="rectangle run"),
        NO_FOUR_MEET,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
    answering=Answering("runs"),
)
