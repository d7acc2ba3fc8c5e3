"""Detour: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP, LOOP_VISITS_ALL
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.detour import Detour

GENRE = Genre(
    Detour,
    ("Detour",),
    rules=(
        *LOOP,
        LOOP_VISITS_ALL,
        BOXES_ARE_OUTLINED,
        rule(
            "A number counts the loop's turns in its region.",
            "count turn region [outlined product]",
            allows="loop inside",
        ),
        remark(
            "A region may be entered any number of times.",
            "region may many [visit]",
        ),
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
