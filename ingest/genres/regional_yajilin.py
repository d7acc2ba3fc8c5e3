"""Regional Yajilin: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import remark
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_THROUGH_CELLS, SHADED_OR_ON_LOOP
from ingest.statements.shading import (
    COUNTED_IN_REGIONS,
    FREE_WITHOUT_A_NUMBER,
    SHADE,
    SHADED_APART,
    SHADED_MAY_MEET_AT_CORNERS,
)
from solvers.genres.regional_yajilin import RegionalYajilin

GENRE = Genre(
    RegionalYajilin,
    ("Regional Yajilin", "Yajilin Regions"),
    rules=(
        SHADE,
        SHADED_APART.also("+cell not touch !loop !line !number !region"),
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        SHADED_OR_ON_LOOP,
        COUNTED_IN_REGIONS,
        FREE_WITHOUT_A_NUMBER,
        remark("A cell with a number may be shaded or visited.", "+number may (shaded|visit|loop) [shaded visit loop]"),
        SHADED_MAY_MEET_AT_CORNERS,
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
