"""Cocktail Lamp: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import (
    APART_AT_BORDERS,
    CLUES_MAY_BE_SHADED,
    COUNTED_IN_REGIONS,
    FREE_WITHOUT_A_NUMBER,
    NO_SHADED_BLOCK,
    SHADE,
)
from solvers.genres.cocktail_lamp import CocktailLamp

GENRE = Genre(
    CocktailLamp,
    ("Cocktail Lamp",),
    rules=(
        SHADE,
        BOXES_ARE_OUTLINED,
        rule(
            "Each region has at most one connected group of shaded cells.",
            "region not shaded connected [side once] !touch",
            "region atmost (1|once) shaded [connected]",
        ),
        COUNTED_IN_REGIONS.also(
            "+number size +piece region",
        ),
        APART_AT_BORDERS.also(
            "not touch border [twoof]",
        ),
        NO_SHADED_BLOCK,
        rule(
            "All shaded cells are connected, where corners count too.",
            "(connected|once region) diagonal [once count]",
            allows="shaded region touch",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
