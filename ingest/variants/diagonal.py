"""Diagonal: the main diagonals, marked or not."""

from ingest.genre import Variant
from ingest.layers.paths import Diagonals
from ingest.statements.shapes import full_set_in
from solvers.variants.diagonal import Diagonal

VARIANT = Variant(
    Diagonal,
    ("Diagonal", "X"),
    rules=(
        full_set_in(
            "Each main diagonal holds every number once.",
            "(diagonal +main|diagonal both|diagonal 2|diagonal +twoof|diagonal +long) !touch !same",
            "both 2 twoof line",
        ).also("diagonal once +marked both"),
    ),
    layers=(Diagonals(),),
)
