"""Isowatari: black and white circles, and the area of a group."""

from ingest.genre import Genre
from ingest.layers.amounts import Amount
from ingest.layers.cells import Circles
from ingest.statements import remark, rule
from ingest.statements.shading import CIRCLES_GIVE_COLOURS, NO_WHITE_BLOCK, SHADE, WHITE_CONNECTED
from solvers.genres.isowatari import Isowatari

GENRE = Genre(
    Isowatari,
    ("Isowatari",),
    rules=(
        SHADE,
        rule(
            "Each group of shaded cells has the given area.",
            "shaded region (size|n|count) [connected same outside above number]",
        ),
        remark("Groups share no edge.", "region not touch [shaded different]"),
        WHITE_CONNECTED,
        NO_WHITE_BLOCK,
        CIRCLES_GIVE_COLOURS,
    ),
    layers=(Amount("area", "cell", likely=range(1, 7)), Circles("circles")),
)
