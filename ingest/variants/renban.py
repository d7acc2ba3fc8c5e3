"""Renban: tinted areas, or lines."""

from ingest.genre import Variant
from ingest.layers.groups import Groups
from ingest.statements import implied, rule
from ingest.statements.shapes import AREAS_ARE_TINTED
from solvers.variants.renban import Renban

VARIANT = Variant(
    Renban,
    ("Renban", "Renban Groups"),
    rules=(
        rule(
            "Each marked group holds consecutive numbers, in any order.",
            "(region|line|cage) consecutive [unordered run shaded highlighted] !touch !difference",
        ),
        implied("No number repeats in a group.", "(region|line|cage) different [shaded highlighted]"),
        AREAS_ARE_TINTED,
    ),
    layers=(Groups("groups", least=2, lines=True),),
)
