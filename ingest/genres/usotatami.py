"""Usotatami: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.divisions import INTO_STRIPS, NO_FOUR_MEET, ONE_CLUE_A_RECTANGLE
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.usotatami import Usotatami

GENRE = Genre(
    Usotatami,
    ("Usotatami", "Uso-tatami"),
    rules=(
        *INTO_STRIPS,
        ONE_CLUE_A_RECTANGLE,
        rule(
            "A number differs from the area of its strip.",
            "not count +number [region rectangle]",
            "+number (different|not) (size|region) [same]",
            allows="rectangle region run size",
        ),
        NO_FOUR_MEET,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
    answering=Answering("runs"),
)
