"""Edge Sums: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.edge_sums import EdgeSums

VARIANT = Variant(
    EdgeSums,
    ("Edge Sums", "Edge Sum"),
    rules=(
        rule(
            "An outside clue is the sum of the first two numbers from its side.",
            "sum first (2|twoof)",
            "sum first second",
            allows=FROM_OUTSIDE,
        ),
    ),
    layers=(SideClues(),),
)
