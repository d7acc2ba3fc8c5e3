"""Tango: black and white circles or moons and suns, and signs on edges."""

from ingest.genre import Genre
from ingest.layers.cells import COLOURS, Symbols
from ingest.layers.on_lines import EDGES, LineSigns
from ingest.statements import rule
from ingest.statements.shading import BALANCED_COLOURS
from solvers.genres.tango import Tango

GENRE = Genre(
    Tango,
    ("Tango",),
    rules=(
        *BALANCED_COLOURS,
        rule(
            "An equals sign joins two cells that are alike, and a cross two that differ.",
            "same (+sign|between|separated|connected) !not !cross",
            "cross different",
            allows="colour circle twoof 2 between separated connected touch",
        ),
    ),
    layers=(
        LineSigns(EDGES, {"=": ("=",), "x": ("X", "x", "cross")}),
        Symbols("circles", {"b": (*COLOURS["b"], "moon"), "w": (*COLOURS["w"], "sun")}),
    ),
)
