"""Consecutive Lines: lines."""

from ingest.genre import Variant
from ingest.layers.layer import Stated
from ingest.layers.paths import Lines
from ingest.statements import option, rule
from ingest.statements.shapes import LINES_ARE_DRAWN
from solvers.variants.consecutive_lines import ConsecutiveLines

ONE_WAY = option("The numbers on a line only rise or only fall.", "(line|run) arithmetic progression [difference 1]")

VARIANT = Variant(
    ConsecutiveLines,
    ("Consecutive Lines", "Consecutive On-Line", "Consecutive Sequences"),
    rules=(
        rule(
            "Neighbours along a line differ by one.",
            "(line|run) difference (1|once) [touch number arithmetic progression shaded] !bar !between",
            "line touch consecutive [shaded] !bar !between",
        ),
        ONE_WAY,
        LINES_ARE_DRAWN,
    ),
    layers=(
        Lines("lines"),
        Stated("one_way", ONE_WAY),
    ),
)
