"""Anglers: numbers outside, and fish."""

from ingest.genre import Genre
from ingest.layers.layer import Stated
from ingest.layers.outside import SideClues
from ingest.layers.tracks import Fish
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_MAY_SKIP_CELLS
from ingest.statements.paths import PATHS_APART, PATHS_FILL_GRID, PATHS_THROUGH_CELLS
from solvers.genres.anglers import Anglers

_FULL = PATHS_FILL_GRID.as_kind("option")

GENRE = Genre(
    Anglers,
    ("Anglers",),
    rules=(
        rule(
            "A path leads from each number outside to a fish of its own.",
            "fish (line|connected|fisherman|caught) [outside once until first around caught arrive]",
            "line outside (first|start)",
            allows="line visit centre fisherman",
        ),
        PATHS_THROUGH_CELLS,
        PATHS_APART.also(allows="fish"),
        rule(
            "The number counts the path's cells, that of the fish included.",
            "(size|count) line [outside start]",
            allows="fish fisherman connected visit",
        ),
        _FULL,
        remark("The grid is a lake.", "lake [fish fisherman around number]"),
        remark("The numbers outside are anglers.", "fisherman (+number|#) [outside around lake]"),
        LOOP_MAY_SKIP_CELLS,
    ),
    layers=(SideClues(beyond_line=True), Fish("fish"), Stated("full", _FULL)),
)
