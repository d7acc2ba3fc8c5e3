"""Shikaku: numbers, bare or in circles."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements.divisions import INTO_RECTANGLES, ONE_CLUE_A_RECTANGLE
from ingest.statements.regions import NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from solvers.genres.shikaku import Shikaku

GENRE = Genre(
    Shikaku,
    ("Shikaku", "Rectangles", "Divide by Box"),
    rules=(
        *INTO_RECTANGLES,
        ONE_CLUE_A_RECTANGLE,
        NUMBER_IS_SIZE,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?", circles="some"),),
    answering=Answering("dots"),
)
