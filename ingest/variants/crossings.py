"""Crossings: tinted cells."""

from ingest.genre import Variant
from ingest.layers.groups import GreyCells
from ingest.statements import remark, rule
from solvers.variants.crossings import Crossings

VARIANT = Variant(
    Crossings,
    ("Crossings",),
    rules=(
        rule(
            "Words cross in all the tinted cells, and nowhere else.",
            "+all intersect (+given|+marked|shaded) [twoof 2] !not !some",
            "intersect only shaded [may twoof 2] !not",
        ),
        remark("Each tinted cell is used.", "+all +use +them"),
    ),
    layers=(GreyCells("cells"),),
)
