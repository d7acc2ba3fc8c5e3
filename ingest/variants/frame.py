"""Frame: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.frame import Frame

VARIANT = Variant(
    Frame,
    ("Frame", "Sum Frame", "Outside Sums"),
    rules=(
        rule(
            "An outside clue is the sum of the first three numbers from its side.",
            "sum first 3",
            "sum first second third",
            allows=FROM_OUTSIDE,
        ),
    ),
    layers=(SideClues(),),
)
