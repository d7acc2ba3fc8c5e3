"""Between: lines from circle to circle."""

from ingest.genre import Variant
from ingest.layers.paths import Lines
from ingest.statements import rule
from ingest.statements.shapes import LINES_ARE_DRAWN, MAY_REPEAT_ON_LINES
from solvers.variants.between import Between

VARIANT = Variant(
    Between,
    ("Between", "Between Lines"),
    rules=(
        rule(
            "The numbers on a line lie strictly between those in its two circles.",
            "line between circle [strictly both 2 twoof end shaded]",
        ),
        LINES_ARE_DRAWN,
        MAY_REPEAT_ON_LINES,
    ),
    layers=(Lines("lines", rings=2),),
)
