"""Perfect Squares: squares or dots on edges."""

from ingest.genre import Variant
from ingest.layers.cells import CIRCLES
from ingest.layers.layer import Stated
from ingest.layers.on_lines import EDGES, LineSigns, TintedPairs
from ingest.statements import rule
from ingest.statements.marks import PAIR, all_given
from solvers.variants.perfect_squares import PerfectSquares

ALL_GIVEN, SOME_GIVEN = all_given(
    "dot|circle|+square|+pair",
    "+square +number",
    f"{PAIR} shaded highlighted outlined region read rightwards downwards",
)

VARIANT = Variant(
    PerfectSquares,
    ("Perfect Squares", "Square Numbers"),
    rules=(
        rule(
            "A mark joins digits that read, to the right or downwards, as a two-digit square number.",
            "(2|twoof|double) +square +number [perfect]",
            "+perfect +square [2 double]",
            allows=f"{PAIR} shaded highlighted outlined region read rightwards downwards",
        ),
        ALL_GIVEN,
        SOME_GIVEN,
    ),
    layers=(
        LineSigns(EDGES, {"#": ("square", *CIRCLES, "O", "frame", "diamond", "bar")}, any_one=True),
        TintedPairs("#"),
        Stated("complete", SOME_GIVEN, means=False),
    ),
)
