"""Little Killer: numbers outside with diagonal arrows."""

from ingest.genre import Variant
from ingest.layers.arrows import DiagonalNumbers
from ingest.layers.layer import Stated
from ingest.statements import implied, option, rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.little_killer import LittleKiller

MAY_REPEAT = implied("Numbers may repeat on such a diagonal.", "may repeat", allows="number sum diagonal arrow")
DIFFERENT = option(
    "The numbers of one sum differ.", "(sum|arrow) different", allows="number diagonal", replaces=(MAY_REPEAT,)
)

VARIANT = Variant(
    LittleKiller,
    ("Little Killer", "Little Unique Killer"),
    rules=(
        rule(
            "An outside clue is the sum of the diagonal along its arrow.",
            "sum (arrow|diagonal)",
            allows=f"{FROM_OUTSIDE} arrow diagonal point",
        ),
        MAY_REPEAT,
        DIFFERENT,
    ),
    layers=(DiagonalNumbers(), Stated("distinct", DIFFERENT)),
)
