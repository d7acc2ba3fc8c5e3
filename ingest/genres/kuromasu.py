"""Kuromasu: numbers, usually in circles."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, SCATTERED, seen_from_numbers
from solvers.genres.kuromasu import Kuromasu

GENRE = Genre(
    Kuromasu,
    ("Kuromasu", "Kurodoko", "Where is Black Cells"),
    rules=(
        *SCATTERED,
        CLUES_UNSHADED,
        *seen_from_numbers(),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?", circles="some"),),
)
