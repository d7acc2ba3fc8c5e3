"""Battenburg: small checkerboards on vertices."""

from ingest.genre import Variant
from ingest.layers.cells import CIRCLES
from ingest.layers.layer import Stated
from ingest.layers.on_lines import VERTICES, LineSigns
from ingest.statements import rule
from ingest.statements.marks import FOUR, all_given
from solvers.variants.battenburg import Battenburg

ALL_GIVEN, SOME_GIVEN = all_given("battenburg", "checkerboard", f"{FOUR} odd even 2 checkerboard battenburg shaded")

VARIANT = Variant(
    Battenburg,
    ("Battenburg", "Battenberg"),
    rules=(
        rule(
            "A mark on a vertex shows four cells whose odd and even numbers form a checkerboard.",
            "checkerboard (odd even|even odd|parity)",
            allows=f"{FOUR} odd even 2 checkerboard battenburg shaded",
        ),
        ALL_GIVEN,
        SOME_GIVEN,
    ),
    layers=(
        LineSigns(VERTICES, {"#": ("checker", *CIRCLES, "square", "frame", "diamond")}, any_one=True),
        Stated("complete", SOME_GIVEN, means=False),
    ),
)
