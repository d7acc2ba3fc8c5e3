"""X-Sums: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import implied, rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.x_sums import XSums

VARIANT = Variant(
    XSums,
    ("X-Sums", "X-Sum"),
    rules=(
        rule("An outside clue is the sum of the first X numbers from its side.", "sum first n", allows=FROM_OUTSIDE),
        implied("X is the first number from that side.", "n first !sum", allows=FROM_OUTSIDE),
    ),
    layers=(SideClues(),),
)
