"""Linesweeper: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.loops import LOOP, LOOP_AVOIDS_CLUES, LOOP_MAY_SKIP_CELLS
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.linesweeper import Linesweeper

GENRE = Genre(
    Linesweeper,
    ("Linesweeper",),
    rules=(
        *LOOP,
        LOOP_MAY_SKIP_CELLS,
        LOOP_AVOIDS_CLUES,
        rule(
            "A number counts the loop's cells among the eight around it.",
            "(count|cellcount) (8|around|diagonal) (loop|visit) [atmost orthogonal]",
            allows="loop visit touch around",
        ),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
