"""Nawabari: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements.divisions import BORDERS_ARE_COUNTED, INTO_RECTANGLES, ONE_CLUE_A_RECTANGLE
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.nawabari import Nawabari

GENRE = Genre(
    Nawabari,
    ("Nawabari", "Territory"),
    rules=(
        *INTO_RECTANGLES,
        ONE_CLUE_A_RECTANGLE,
        *BORDERS_ARE_COUNTED,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
    answering=Answering("runs"),
)
