"""Nurikabe: a number for each island."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import implied, rule
from ingest.statements.regions import NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED
from solvers.genres.nurikabe import Nurikabe

GENRE = Genre(
    Nurikabe,
    ("Nurikabe", "Islands in the Stream", "Cell Structure"),
    rules=(
        SHADE,
        CLUES_UNSHADED,
        SHADED_CONNECTED.also("shaded connected around white", "consecutive touch [point]", allows="line"),
        NO_SHADED_BLOCK.also(allows="visit"),
        implied(
            "The unshaded cells form islands, which share no edge.",
            "white region [divide shaded] !connected !once !number",
            "white region connected +cell [divide]",
            "white region not touch [different]",
            "white region touch only diagonal [may twoof]",
            "+number white region !once",
            "white region may diagonal touch",
            "white shaded !region !connected !number",
            "white region separated [shaded]",
        ),
        rule(
            "Each island holds exactly one number.",
            "region once +number [white connected]",
            "region +per +number [white]",
            "not region (2|many|not) +number [white]",
        ),
        NUMBER_IS_SIZE.also(allows="white around"),
        QUESTION_IS_ANY_NUMBER.also(allows="white"),
    ),
    layers=(Numbers("clues", "?"),),
)
