"""Odd-Even: shapes or tints under the digits."""

from ingest.genre import Variant
from ingest.layers.parities import Parities
from ingest.statements import option, remark, rule
from solvers.variants.odd_even import OddEven

_FORMS = {
    "circle": ("A circle", "circle [shaded] !square !triangle !white"),
    "square": ("A square", "+square [shaded] !circle !triangle !white"),
    "triangle": ("A triangle", "triangle [shaded] !circle !square !white"),
    "tint": ("A tinted cell", "shaded !circle !square !triangle"),
    "plain": ("A white cell", "white !circle !triangle"),
}
MEANINGS = {
    (form, parity): option(f"{name} is for {parity} numbers only.", f"{wording} {parity}")
    for form, (name, wording) in _FORMS.items()
    for parity in ("odd", "even")
}

VARIANT = Variant(
    OddEven,
    ("Odd-Even", "Even-Odd", "Odd", "Even"),
    rules=(
        rule(
            "A marked cell holds an odd or an even number, as its mark says.",
            "(circle|+square|triangle|shaded) (odd|even) [shaded]",
        ),
        *MEANINGS.values(),
        remark(
            "Where cells may stay without a number, marked ones may too.",
            "(circle|+square|+marked) may (shaded|empty) [circle square] !odd !even !parity",
        ),
        remark("Other cells hold any number.", "may parity [circle square triangle white empty]"),
    ),
    layers=(Parities("parity", tuple(MEANINGS.items())),),
)
