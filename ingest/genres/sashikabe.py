"""Sashikabe: circles, some with a number, and arrows."""

from ingest.genre import Genre
from ingest.layers.arrows import Arrows
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.divisions import CLUES_OF_ELBOWS
from ingest.statements.shading import CLUES_UNSHADED, NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED
from solvers.genres.sashikabe import Sashikabe

GENRE = Genre(
    Sashikabe,
    ("Sashikabe",),
    rules=(
        SHADE,
        CLUES_UNSHADED,
        SHADED_CONNECTED,
        NO_SHADED_BLOCK,
        rule(
            "Each unshaded area is an L that is one cell wide.",
            "white narrow once (turn|diagonal) [line]",
            "white l [narrow size 1 once twoof 2 arm]",
            allows="region shape connected",
        ),
        remark("Its arms are one cell wide.", "narrow [twoof 2 arm]"),
        *CLUES_OF_ELBOWS,
    ),
    layers=(Numbers("circles", "?", circles="always"), Arrows("arrows")),
)
