"""Juosan: regions, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.juosan import Juosan

_BARS = "bar line run dash"

GENRE = Genre(
    Juosan,
    ("Juosan",),
    rules=(
        rule(
            "Put a horizontal or a vertical bar in each cell.",
            "(bar|line) (orthogonal|horizontal vertical) (+all|+fill) [once 1] !count !not",
        ),
        BOXES_ARE_OUTLINED,
        rule(
            "A number counts its region's bars of one of the two kinds.",
            "count (orthogonal|horizontal vertical) [region outlined]",
            allows=_BARS,
        ),
        rule(
            "No three bars lie side by side.",
            "atmost 2 parallel [may rung ladder]",
            "not 3 parallel",
            "horizontal not 3 (column|vertical)",
            "vertical not 3 (row|horizontal)",
            allows=f"{_BARS} consecutive touch",
        ),
        remark("That holds across borders too.", "+also (span|border) [region border]"),
        remark(
            "Bars that meet end to end may be of any length.",
            "(line|bar) connected end may size",
        ),
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
