"""Scattered: grey cells outside the boxes."""

from ingest.genre import Variant
from ingest.layers.groups import GreyCells
from ingest.statements import rule
from solvers.variants.scattered import Scattered

VARIANT = Variant(
    Scattered,
    ("Scattered", "Double Scattered"),
    rules=(
        rule(
            "The grey cells hold every number equally often.",
            "shaded +cell (once|2|+range) [once 9 7 6 8 n] !region !3x3",
            "shaded +cell region outlined (+range|once) [once 2 9 7 6 8] !3x3",
            allows="range",
        ),
    ),
    layers=(GreyCells("grey", unboxed=True),),
)
