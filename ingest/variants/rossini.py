"""Rossini: arrows outside."""

from ingest.genre import Variant
from ingest.layers.arrows import SideArrows
from ingest.layers.layer import Stated
from ingest.statements import remark, rule
from ingest.statements.marks import FROM_OUTSIDE, all_given
from solvers.variants.rossini import Rossini

ALL_GIVEN, SOME_GIVEN = all_given(
    "arrow", "(increase|decrease)", f"{FROM_OUTSIDE} arrow first 3 order increase decrease point"
)

VARIANT = Variant(
    Rossini,
    ("Rossini",),
    rules=(
        rule(
            "An outside arrow shows that the first three numbers from its side rise in its direction.",
            "arrow first 3 increase",
            allows=f"{FROM_OUTSIDE} arrow first 3 order increase decrease point",
        ),
        remark(
            "The tip of an arrow is at the highest number.",
            "arrow greatest (end|point) [sharp]",
        ),
        ALL_GIVEN,
        SOME_GIVEN,
    ),
    layers=(SideArrows(), Stated("complete", SOME_GIVEN, means=False)),
)
