"""Usoone: regions and numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import CLUES_UNSHADED, COUNTS_SHADED_NEIGHBOURS, SCATTERED
from solvers.genres.usoone import Usoone

GENRE = Genre(
    Usoone,
    ("Usoone", "Uso-one"),
    rules=(
        *SCATTERED,
        CLUES_UNSHADED,
        BOXES_ARE_OUTLINED,
        COUNTS_SHADED_NEIGHBOURS,
        rule("Exactly one number of each region is false.", "region once wrong [outlined]"),
        remark("The others are true.", "+other +correct"),
    ),
    layers=(Regions("regions"), Numbers("clues")),
)
