"""Anti-Diagonal: the main diagonals, marked or not."""

from ingest.genre import Variant
from ingest.layers.paths import Diagonals
from ingest.statements import rule
from solvers.variants.anti_diagonal import AntiDiagonal

VARIANT = Variant(
    AntiDiagonal,
    ("Anti-Diagonal",),
    rules=(
        rule(
            "Each main diagonal holds exactly three different numbers.",
            "diagonal 3 (different|only|+exactly) [only both line]",
        ),
    ),
    layers=(Diagonals(),),
)
