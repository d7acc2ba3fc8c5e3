"""Mathrax: operations and parities on vertices."""

from ingest.genre import Variant
from ingest.layers import grammar
from ingest.layers.on_lines import VERTICES, LineWriting
from ingest.statements import implied, remark, rule
from ingest.statements.marks import FOUR
from solvers.variants.mathrax import Mathrax

VARIANT = Variant(
    Mathrax,
    ("Mathrax",),
    rules=(
        rule(
            "The number in a circle is the result of its operation on both diagonal pairs of cells around it.",
            "operation diagonal [both 2 different]",
            allows=f"{FOUR} pair below",
        ),
        implied("An E makes the four numbers around it even.", "e even", allows=f"{FOUR} letter"),
        implied("An O makes the four numbers around it odd.", "o odd", allows=f"{FOUR} letter"),
        remark(
            "A circle holds a number with an operator, or a letter.",
            "(vertex|circle) (operation|letter) !diagonal",
            "sum difference product quotient",
            "sum difference cross",
            allows=f"{FOUR} operation letter sum difference product quotient positive negative",
        ),
    ),
    layers=(LineWriting(VERTICES, grammar.operation_or_parity, "a number with an operator, `E` or `O`"),),
)
