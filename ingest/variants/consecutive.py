"""Consecutive: bars or dots on edges."""

from ingest.genre import Variant
from ingest.layers.cells import CIRCLES
from ingest.layers.layer import Stated
from ingest.layers.on_lines import EDGES, LineSigns
from ingest.statements import rule
from ingest.statements.marks import PAIR, all_given
from solvers.variants.consecutive import Consecutive

ALL_GIVEN, SOME_GIVEN = all_given("dot|circle|bar", "(consecutive|difference 1)", f"{PAIR} shaded white")

VARIANT = Variant(
    Consecutive,
    ("Consecutive", "Consecutive Pairs"),
    rules=(
        rule(
            "A mark between two cells joins consecutive numbers.",
            "consecutive (+marked|dot|circle|bar|+symbol)",
            "difference 1 (+marked|dot|circle|bar|+symbol)",
            allows=f"{PAIR} shaded white",
        ),
        ALL_GIVEN,
        SOME_GIVEN,
    ),
    layers=(
        LineSigns(EDGES, {"o": ("bar", *CIRCLES, "O", "square", "frame", "diamond")}, any_one=True),
        Stated("complete", SOME_GIVEN, means=False),
    ),
)
