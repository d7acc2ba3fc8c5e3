"""Equal regions: thick borders."""

from ingest.genre import Variant
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.variants.equal_regions import EqualRegions

VARIANT = Variant(
    EqualRegions,
    ("Equal Regions", "Regional"),
    rules=(
        BOXES_ARE_OUTLINED,
        rule(
            "Every region holds the same number of shaded cells or objects.",
            "same count region [snake visit outlined shaded bulb tent star] !empty !white !as",
        ),
        remark("That number is not given.", "+determine +number", "(+number|count) (unknown|not +given) !region"),
    ),
    layers=(Regions("regions"),),
)
