"""Edge Products: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.edge_products import EdgeProducts

VARIANT = Variant(
    EdgeProducts,
    ("Edge Products", "Edge Product"),
    rules=(
        rule(
            "An outside clue is the product of the first two numbers from its side.",
            "product first (2|twoof)",
            "product first second",
            allows=FROM_OUTSIDE,
        ),
    ),
    layers=(SideClues(),),
)
