"""Geradeweg: numbers, usually in circles."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP, LOOP_MAY_SKIP_CELLS, LOOP_VISITS_CIRCLES
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.geradeweg import Geradeweg

GENRE = Genre(
    Geradeweg,
    ("Geradeweg",),
    rules=(
        *LOOP,
        LOOP_MAY_SKIP_CELLS,
        LOOP_VISITS_CIRCLES.also("+all +number (visit|loop) !size"),
        rule(
            "Each straight part that touches a number has that length.",
            "straight run +number +long",
            "turn +number twoof run +long",
            "(straight|run) size +number [same end]",
            allows="line run loop visit touch circle celledge",
        ),
        remark(
            "Where the loop turns on a number, that holds for both parts.",
            "turn both [same size]",
            allows="loop run number circle celledge line",
        ),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?", circles="some"),),
)
