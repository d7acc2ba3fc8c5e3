"""Entry Exit: regions."""

from ingest.genre import Genre
from ingest.layers.regions import Regions
from ingest.statements.loops import (
    LOOP_AVOIDS_BLACK,
    LOOP_IS_SIMPLE,
    LOOP_THROUGH_CELLS,
    LOOP_VISITS_ALL,
    REGIONS_VISITED_ONCE,
)
from solvers.genres.entry_exit import EntryExit

GENRE = Genre(
    EntryExit,
    ("Entry Exit",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_VISITS_ALL,
        LOOP_AVOIDS_BLACK,
        REGIONS_VISITED_ONCE.also("region visit +all +cell before [once]", "region once +enter [may exit]"),
    ),
    layers=(Regions("regions", gaps=True),),
)
