"""Yin Yang (inverse regions): two highlighted regions of one shape."""

from ingest.genres import yin_yang
from ingest.layers.highlights import TwinRegions
from ingest.statements import implied, rule
from solvers.genres.yin_yang_inverse_regions import YinYangInverseRegions

GENRE = yin_yang.GENRE.variant(
    YinYangInverseRegions,
    ("Yin Yang (inverse regions)",),
    rules=(
        implied(
            "Two highlighted regions have the same shape.",
            "2 region (highlighted|same shape|+marked|outlined) [same size]",
        ),
        rule(
            "Cells that correspond in the two have opposite colours.",
            "(different|reverse) colour [twoof]",
            "(shaded white|white shaded) +corresponding [first second reverse twoof]",
            "(different|reverse|negative) region [2]",
            "move not rotate [reflect]",
            allows="region circle highlighted translation shift",
        ),
    ),
    layers=(TwinRegions("regions"), *yin_yang.GENRE.layers),
)
