"""Hex: a board of hexagons."""

from ingest.genre import Variant
from ingest.layers.hexagons import Honeycomb
from ingest.statements import implied, rule
from ingest.statements.numbers import STEPS_TOUCH
from ingest.statements.shading import NO_SHADED_BLOCK
from solvers.variants.hex import Hex

VARIANT = Variant(
    Hex,
    ("Hex", "Hexa", "Hexagonal"),
    rules=(
        rule("The cells are hexagons.", "hexagon !3 !not [6]", "6 (around|touch) [atmost]"),
        implied(
            "Three hexagons that meet in a corner count as a 2x2 block.",
            "not 3 shaded (hexagon|vertex|point|diagonal|touch) [hexagon region run touch point vertex diagonal]",
            replaces=(NO_SHADED_BLOCK,),
        ),
        implied(
            "Hexagons touch only at their edges.", "consecutive touch celledge [number pair]", replaces=(STEPS_TOUCH,)
        ),
    ),
    layers=(Honeycomb("cells"),),
)
