"""Paintarea: regions and numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import (
    CLUES_MAY_BE_SHADED,
    COUNTS_SHADED_NEIGHBOURS,
    NO_BLOCK_OF_ONE_COLOUR,
    SHADE,
    SHADED_CONNECTED,
    WHOLE_REGIONS,
)
from solvers.genres.paintarea import Paintarea

GENRE = Genre(
    Paintarea,
    ("Paintarea",),
    rules=(
        SHADE.also("shaded +some region [outlined]"),
        BOXES_ARE_OUTLINED,
        WHOLE_REGIONS,
        SHADED_CONNECTED,
        NO_BLOCK_OF_ONE_COLOUR,
        COUNTS_SHADED_NEIGHBOURS,
        CLUES_MAY_BE_SHADED,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Regions("regions"), Numbers("clues", "?")),
)
