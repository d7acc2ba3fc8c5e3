"""Extra Regions: tinted areas with as many cells as a row."""

from ingest.genre import Variant
from ingest.layers.groups import Groups
from ingest.statements.shapes import AREAS_ARE_TINTED, full_set_in
from solvers.variants.extra_regions import ExtraRegions

VARIANT = Variant(
    ExtraRegions,
    ("Extra Regions", "Extra Region"),
    rules=(
        full_set_in(
            "Each tinted area holds every number once.",
            "(shaded region|highlighted region|extra region) !shape",
            "more 9 connected",
        ),
        AREAS_ARE_TINTED,
    ),
    layers=(Groups("groups", full=True),),
)
