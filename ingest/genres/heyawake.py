"""Heyawake: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import CLUES_MAY_BE_SHADED, COUNTED_IN_REGIONS, FREE_WITHOUT_A_NUMBER, SCATTERED
from solvers.genres.heyawake import Heyawake

GENRE = Genre(
    Heyawake,
    ("Heyawake", "Heyawacky"),
    rules=(
        *SCATTERED,
        BOXES_ARE_OUTLINED.also(allows="rectangle"),
        COUNTED_IN_REGIONS,
        rule(
            "No straight run of unshaded cells crosses two region borders.",
            "not white (2|many) border",
            "not white more (1|once) border",
            "not white (more 2|3) region [atleast] !border",
            "white atmost (2 region|+one border)",
            allows="run line straight orthogonal consecutive connected span visit region row column different outlined",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
