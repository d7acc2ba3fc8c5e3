"""Stostone: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import (
    APART_AT_BORDERS,
    CLUES_MAY_BE_SHADED,
    COUNTED_IN_REGIONS,
    FREE_WITHOUT_A_NUMBER,
    ONE_GROUP_A_REGION,
    SHADE,
)
from solvers.genres.stostone import Stostone

GENRE = Genre(
    Stostone,
    ("Stostone",),
    rules=(
        SHADE,
        BOXES_ARE_OUTLINED,
        ONE_GROUP_A_REGION.also("region once stone", allows="stone"),
        COUNTED_IN_REGIONS.also(
            "+number region +that count",
        ).also("+number size stone [region]"),
        APART_AT_BORDERS.also(
            "region not touch border",
        ).also("stone not touch"),
        rule(
            "Dropped straight down, the stones fill just the lower half of the grid.",
            "(below|less) half [stone shaded]",
            allows="visit",
        ),
        implied(
            "A stone keeps its shape as it falls.",
            "(decrease|fell|drop) [straight below stone shaded]",
            "not change shape",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
