"""Chocona: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import (
    CLUES_MAY_BE_SHADED,
    COUNTED_IN_REGIONS,
    FREE_WITHOUT_A_NUMBER,
    MAY_CROSS_BORDERS,
    SHADE,
    SHADED_RECTANGLES,
)
from solvers.genres.chocona import Chocona

GENRE = Genre(
    Chocona,
    ("Chocona", "Chocolate"),
    rules=(
        SHADE,
        SHADED_RECTANGLES,
        BOXES_ARE_OUTLINED,
        COUNTED_IN_REGIONS,
        MAY_CROSS_BORDERS.also(
            "regardless border",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
