"""Multi-Diagonal: diagonal lines."""

from ingest.genre import Variant
from ingest.layers.paths import Diagonals
from ingest.statements.shapes import full_set_in
from solvers.variants.multi_diagonal import MultiDiagonal

VARIANT = Variant(
    MultiDiagonal,
    ("Multi-Diagonal", "Argyle"),
    rules=(full_set_in("No number repeats on a marked diagonal.", "diagonal +marked !both !main !touch", "line"),),
    layers=(Diagonals("lines"),),
)
