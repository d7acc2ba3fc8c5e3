"""Killer: cages with a small sum."""

from ingest.genre import Variant
from ingest.layers.groups import Cages
from ingest.layers.layer import Stated
from ingest.statements import implied, option, remark, rule
from solvers.variants.killer import Killer

DIFFERENT = implied("No number repeats in a cage.", "cage different [outlined dot]", "cage (atmost once|not 2)")
MAY_REPEAT = option("A number may repeat in a cage.", "may (repeat|same) cage", replaces=(DIFFERENT,))

VARIANT = Variant(
    Killer,
    ("Killer", "Sum Cages"),
    rules=(
        rule(
            "The numbers of a cage add up to its clue.",
            "(cage|region +small|region +dashed|region dot|region +topleft) sum [outlined dot corner shaded]",
        ),
        DIFFERENT,
        MAY_REPEAT,
        remark(
            "Some cells form outlined cages.",
            "cage (outlined|+marked|+given|divide|+some) [region dot line]",
            "cage +tell (dot|+dashed) line",
        ),
    ),
    layers=(
        Cages("cages", "sums"),
        Stated("may_repeat", MAY_REPEAT),
    ),
)
