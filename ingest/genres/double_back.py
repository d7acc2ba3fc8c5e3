"""Double Back: regions and black cells."""

from ingest.genre import Genre
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.loops import LOOP, LOOP_AVOIDS_BLACK, LOOP_VISITS_ALL
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.double_back import DoubleBack

GENRE = Genre(
    DoubleBack,
    ("Double Back",),
    rules=(
        *LOOP,
        LOOP_VISITS_ALL,
        LOOP_AVOIDS_BLACK,
        BOXES_ARE_OUTLINED,
        rule(
            "The loop enters and leaves each region exactly twice.",
            "region 2 (visit|loop) divide occasion",
            "region 2 (visit|loop) [exit outlined product]",
            allows="loop line nonintersecting closed",
        ),
    ),
    layers=(Regions("regions", gaps=True),),
)
