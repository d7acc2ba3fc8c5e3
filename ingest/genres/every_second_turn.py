"""Every Second Turn: circles, and black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.cells import CIRCLES, Symbols
from ingest.statements import implied, remark, rule
from ingest.statements.loops import LOOP_AVOIDS_BLACK, LOOP_IS_SIMPLE, LOOP_THROUGH_CELLS, LOOP_VISITS_ALL
from solvers.genres.every_second_turn import EverySecondTurn

GENRE = Genre(
    EverySecondTurn,
    ("Every Second Turn", "Every Second Breakpoint", "Alternate Corners"),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_VISITS_ALL,
        LOOP_AVOIDS_BLACK,
        rule(
            "Of the loop's turns, just every second one is on a circle.",
            "(alternate|+all second) turn circle",
            "once turn between circle [twoof consecutive]",
            allows="loop line",
        ),
        implied("The loop turns on every circle.", "turn circle !between !alternate !second", allows="loop line"),
        remark("No cell stays empty.", "not empty [inside loop may]"),
    ),
    layers=(Symbols("circles", {"o": ("white-circle", *CIRCLES, "O")}), Blackened("blocked")),
)
