"""Parity Lines: lines."""

from ingest.genre import Variant
from ingest.layers.paths import Lines
from ingest.statements import rule
from ingest.statements.shapes import LINES_ARE_DRAWN
from solvers.variants.parity_lines import ParityLines

VARIANT = Variant(
    ParityLines,
    ("Parity Lines", "Parity"),
    rules=(
        rule(
            "The numbers on a line are all odd or all even.",
            "line same parity [diagonal shaded]",
            "line +all (parity|odd even) [diagonal shaded]",
        ),
        LINES_ARE_DRAWN,
    ),
    layers=(Lines("lines"),),
)
