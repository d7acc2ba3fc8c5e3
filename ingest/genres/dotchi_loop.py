"""Dotchi Loop: regions, and black and white circles."""

from ingest.genre import Genre
from ingest.layers.cells import Circles
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.loops import LOOP, LOOP_MAY_SKIP_CELLS
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.dotchi_loop import DotchiLoop

GENRE = Genre(
    DotchiLoop,
    ("Dotchi Loop",),
    rules=(
        *LOOP,
        LOOP_MAY_SKIP_CELLS,
        BOXES_ARE_OUTLINED,
        rule("The loop visits every white circle.", "(visit|loop) white circle !not !turn !straight", allows="loop"),
        rule("It visits no black circle.", "not shaded circle [visit loop]"),
        rule(
            "In each region it turns at all white circles or at none.",
            "region same white circle [line]",
            "turn +all [white line]",
            "turn not [white]",
            "region turn straight [white same]",
            "region turn +all not white",
            allows="loop circle visit",
        ),
    ),
    layers=(Regions("regions"), Circles("clues")),
)
