"""Fuzuli (toroidal regions): regions that wrap, and faded copies of cells around the grid."""

from ingest.genres import fuzuli
from ingest.layers.regions import Regions
from ingest.statements import implied
from ingest.statements.numbers import BOXES_ARE_OUTLINED, once_in
from solvers.genres.fuzuli_toroidal_regions import FuzuliToroidalRegions

WRAPPING_REGIONS = Regions("regions", one_a_row=True, wrapping=True)

WRAPPING_RULES = (
    once_in("region", is_full=False).also(allows="outlined border"),
    BOXES_ARE_OUTLINED,
    implied(
        "Regions may wrap around to the opposite side.",
        "region wrap [may opposite]",
        "region (move|connected) (opposite|+other) (side|celledge|rim) [may repeat visit]",
        "copy [outside visualize connected]",
        allows="rim celledge border opposite orthogonal left right above below",
    ),
    implied(
        "No other rule wraps around.",
        "not 2x2 (+apply|+valid|+hold) [rim orthogonal region opposite]",
        "not touch (above below|below above) [row column number]",
        "not wrap (+other|2x2|+rule|white|vertical) [rim 2x2 opposite side celledge border count touch]",
        "not (+apply|+compare) (rim|celledge|border|above below|below above)"
        " [region number 2x2 wrap comparison row orthogonal]",
        "only region wrap",
        "may below less above column [number]",
        "may above below column (less|greater) [number]",
    ),
)

GENRE = fuzuli.GENRE.variant(
    FuzuliToroidalRegions,
    ("Fuzuli (toroidal regions)",),
    rules=WRAPPING_RULES,
    layers=(WRAPPING_REGIONS, *fuzuli.GENRE.layers),
)
