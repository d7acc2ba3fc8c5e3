"""Country Road: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS, REGIONS_VISITED_ONCE
from solvers.genres.country_road import CountryRoad

GENRE = Genre(
    CountryRoad,
    ("Country Road",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_MAY_SKIP_CELLS,
        REGIONS_VISITED_ONCE,
        rule(
            "A number counts the cells of its region that the loop visits.",
            "count (visit|loop) region [outlined]",
            allows="loop line",
        ),
        rule(
            "Of two cells that meet across a border, the loop visits at least one.",
            "not empty touch (border|region) [both twoof different]",
            "touch (border|different region) atleast 1 (visit|loop) [twoof]",
            allows="orthogonal span loop region",
        ),
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
