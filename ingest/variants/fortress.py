"""Fortress: grey cells."""

from ingest.genre import Variant
from ingest.layers.groups import GreyCells
from ingest.statements import rule
from ingest.statements.shapes import AREAS_ARE_TINTED
from solvers.variants.fortress import Fortress

VARIANT = Variant(
    Fortress,
    ("Fortress",),
    rules=(
        rule(
            "A grey cell holds a larger number than each white cell beside it.",
            "shaded greater white touch [strictly]",
            "white less shaded touch [strictly]",
        ),
        AREAS_ARE_TINTED,
    ),
    layers=(GreyCells("grey"),),
)
