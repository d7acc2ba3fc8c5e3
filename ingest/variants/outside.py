"""Outside: lists of digits outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideDigits
from ingest.statements import rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.outside import Outside

VARIANT = Variant(
    Outside,
    ("Outside",),
    rules=(
        rule(
            "Outside digits appear in the first three cells from their side.",
            "outside first 3 !sum !product",
            allows=f"{FROM_OUTSIDE} unordered",
        ),
    ),
    layers=(SideDigits(),),
)
