"""Numberlink: pairs of numbers or letters, and black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.layer import Stated
from ingest.layers.numbers import Numbers
from ingest.statements import option, remark, rule
from ingest.statements.loops import LOOP_AVOIDS_BLACK, LOOP_MAY_SKIP_CELLS
from ingest.statements.paths import PATHS_APART, PATHS_FILL_GRID, PATHS_THROUGH_CELLS
from solvers.genres.numberlink import Numberlink

_FULL = PATHS_FILL_GRID.as_kind("option")
_NARROW = option("No path covers a 2x2 block.", "not 2x2", allows="line connected visit letter twoof")

GENRE = Genre(
    Numberlink,
    ("Numberlink", "Arukone", "Flow Free"),
    rules=(
        rule(
            "Join each pair of equal numbers by a path.",
            "connected (same|pair)",
            "line (same|+matching|pair) (+number|letter|symbol) !not !visit",
            allows="line orthogonal centre visit nonintersecting twoof letter symbol once 1",
        ),
        remark("Each number stands in two cells.", "(+number|letter) 2 !line !connected"),
        PATHS_THROUGH_CELLS,
        PATHS_APART,
        LOOP_MAY_SKIP_CELLS,
        LOOP_AVOIDS_BLACK.also(allows="line"),
        _FULL,
        _NARROW,
    ),
    layers=(
        Blackened("clues"),
        Numbers("clues", circles="some", letters=True),
        Stated("full", _FULL),
        Stated("narrow", _NARROW),
    ),
)
