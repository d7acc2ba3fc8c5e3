"""Maxi Loop: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.loops import LOOP, LOOP_VISITS_ALL
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.maxi_loop import MaxiLoop

GENRE = Genre(
    MaxiLoop,
    ("Maxi Loop",),
    rules=(
        *LOOP,
        LOOP_VISITS_ALL,
        BOXES_ARE_OUTLINED,
        rule(
            "A number counts the cells of the loop's longest visit to its region.",
            "region not more +number",
            "atleast count [connected once 1]",
            "(count|cellcount|size) greatest region [once 1 outlined]",
            allows="loop visit run consecutive line connected",
        ),
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
