"""Shimaguni: regions, some with a number."""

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
from solvers.genres.shimaguni import Shimaguni

GENRE = Genre(
    Shimaguni,
    ("Shimaguni", "Islands"),
    rules=(
        SHADE,
        BOXES_ARE_OUTLINED,
        ONE_GROUP_A_REGION.also("region once white region [shaded connected]"),
        implied("No island is empty.", "region atleast shaded [1 once]", "not region not island"),
        COUNTED_IN_REGIONS.also("+number size white region"),
        APART_AT_BORDERS.also("white region not touch"),
        rule(
            "The islands of neighbouring regions differ in area.",
            "touch region different (count|size|cellcount)",
            "touch region not same (count|size|cellcount) [may]",
            allows="shaded white twoof 2 border",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
