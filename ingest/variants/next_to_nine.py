"""Next to Nine: lists of digits outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideDigits
from ingest.statements import remark, rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.next_to_nine import NextToNine

VARIANT = Variant(
    NextToNine,
    ("Next to Nine", "Next to 9", "Next to Six", "Next to 6"),
    rules=(
        rule(
            "Outside digits are all the neighbours of the highest number in their line.",
            "touch (9|6|greatest)",
            allows=f"{FROM_OUTSIDE} unordered",
        ),
        remark(
            "The order of the outside digits means nothing.", "+number increase order", "unordered", allows="outside"
        ),
    ),
    layers=(SideDigits(),),
)
