"""XV: letters on edges."""

from ingest.genre import Variant
from ingest.layers.layer import Stated
from ingest.layers.on_lines import EDGES, LineSigns
from ingest.statements import rule
from ingest.statements.marks import PAIR, all_given
from solvers.variants.xv import XV

ALL_GIVEN, SOME_GIVEN = all_given("cross v", "sum (5|10) [5 10]", f"{PAIR} letter cross v")

VARIANT = Variant(
    XV,
    ("XV",),
    rules=(
        rule("An X joins numbers that add up to 10.", "cross sum 10", allows=f"{PAIR} letter twoof"),
        rule("A V joins numbers that add up to 5.", "v sum 5", allows=f"{PAIR} letter twoof"),
        ALL_GIVEN,
        SOME_GIVEN,
    ),
    layers=(LineSigns(EDGES, {"X": ("X",), "V": ("V", "chevron-down")}), Stated("complete", SOME_GIVEN, means=False)),
)
