"""Clone: tinted areas in pairs."""

from ingest.genre import Variant
from ingest.layers.groups import Groups
from ingest.statements import rule
from ingest.statements.shapes import AREAS_ARE_TINTED
from solvers.variants.clone import Clone

VARIANT = Variant(
    Clone,
    ("Clone", "Clones"),
    rules=(
        rule(
            "Tinted areas of one shape are copies of each other, number for number.",
            "(shaded|highlighted) region same (+position|+place|+own) [shape relative both 2 twoof] !different",
            "(shaded|highlighted) region same shape +number [relative] !different",
            "clone same [shaded region shape]",
        ),
        AREAS_ARE_TINTED,
    ),
    layers=(Groups("groups"),),
)
