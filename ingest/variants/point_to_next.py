"""Point to Next: arrows in cells."""

from ingest.genre import Variant
from ingest.layers.arrows import Arrows
from ingest.statements import rule
from ingest.statements.marks import ARROWS_ARE_DRAWN
from solvers.variants.point_to_next import PointToNext

VARIANT = Variant(
    PointToNext,
    ("Point to Next",),
    rules=(
        rule(
            "If a cell with an arrow holds N, then N+1 lies somewhere in the direction of the arrow.",
            "arrow n positive 1",
            "arrow point +one greater",
            "arrow n +fill",
            allows="number point row column",
        ),
        ARROWS_ARE_DRAWN,
    ),
    layers=(Arrows("arrows"),),
)
