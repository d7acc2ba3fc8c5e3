"""Thermo: thermometers."""

from ingest.genre import Variant
from ingest.layers.layer import Stated
from ingest.layers.paths import Thermometers
from ingest.statements import implied, option, remark, rule
from solvers.variants.thermo import Thermo

STRICT = implied("No number repeats on a thermometer.", "thermometer different [bulb end]")
MAY_REPEAT = option(
    "Neighbours on a thermometer may be equal.",
    "thermometer not decrease",
    "increase same [may]",
    "thermometer may (repeat|same)",
    allows="start bulb end order run",
    replaces=(STRICT,),
)

VARIANT = Variant(
    Thermo,
    ("Thermo", "Thermometer", "Thermometers", "Slow Thermo", "Stretched Thermo"),
    rules=(
        rule(
            "Numbers rise along a thermometer, from its bulb on.",
            "(thermometer|bulb) increase [strictly]",
            "thermometer (least greatest|greater before) [strictly]",
            "thermometer not decrease",
            "thermometer +fill bulb shaded",
            allows="start bulb end flat order run line rounded",
        ),
        STRICT,
        MAY_REPEAT,
        remark("Some thermometers are drawn.", "thermometer (+some|+given) [shape]"),
    ),
    layers=(
        Thermometers("thermometers"),
        Stated("may_repeat", MAY_REPEAT),
    ),
)
