"""Second Corner: numbers with arrows, and black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.pointing import ArrowNumbers
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_AVOIDS_BLACK, LOOP_IS_SIMPLE, LOOP_THROUGH_CELLS, LOOP_VISITS_ALL
from solvers.genres.second_corner import SecondCorner

GENRE = Genre(
    SecondCorner,
    ("Second Corner",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_VISITS_ALL.also("visit +all white arrow", allows="arrow"),
        LOOP_AVOIDS_BLACK,
        rule(
            "A number counts the steps to the second turn, where the loop is followed from its cell along the arrow.",
            "(count|distance) second turn",
            allows="arrow loop point until",
        ),
        remark("The loop has no direction of its own.", "loop not direction", "arrow may direction"),
    ),
    layers=(ArrowNumbers("clues"), Blackened("blocked")),
)
