"""Windoku: tinted windows."""

from ingest.genre import Variant
from ingest.layers.groups import Groups
from ingest.statements.shapes import AREAS_ARE_TINTED, full_set_in
from solvers.variants.windoku import Windoku

VARIANT = Variant(
    Windoku,
    ("Windoku", "Hyper"),
    rules=(
        full_set_in(
            "Each tinted window holds every number once.",
            "(shaded 3x3|shaded region|window) !shape",
            "region box 4 more",
        ),
        AREAS_ARE_TINTED,
    ),
    layers=(Groups("groups", full=True),),
)
