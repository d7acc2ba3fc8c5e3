"""Aqre: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import (
    CLUES_MAY_BE_SHADED,
    COUNTED_IN_REGIONS,
    FREE_WITHOUT_A_NUMBER,
    SHADE,
    SHADED_CONNECTED,
)
from solvers.genres.aqre import Aqre

GENRE = Genre(
    Aqre,
    ("Aqre",),
    rules=(
        SHADE,
        SHADED_CONNECTED,
        BOXES_ARE_OUTLINED,
        COUNTED_IN_REGIONS,
        rule(
            "No four cells in a row or column are all shaded or all unshaded.",
            "not (4|more 3|1x4) (twocolour|shaded white|white shaded|same colour) [atleast 4x1]",
            "atmost 3 (twocolour|shaded white|white shaded|same colour)",
            allows="run consecutive line row column orthogonal straight size",
        ),
        CLUES_MAY_BE_SHADED,
        FREE_WITHOUT_A_NUMBER,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
