"""Clouds: counts outside."""

from ingest.genre import Genre
from ingest.layers.outside import LineCounts
from ingest.statements import rule
from ingest.statements.lines import counted_in_lines
from ingest.statements.shading import SHADE, never_touch
from solvers.genres.clouds import Clouds

GENRE = Genre(
    Clouds,
    ("Clouds", "Rain Clouds", "Radar"),
    rules=(
        SHADE.also("cloud +fill [rectangle]"),
        rule(
            "The shaded cells form rectangles, the clouds.",
            "rectangle (cloud|shaded) [connected region]",
            "rectangle +fill",
        ),
        rule(
            "A cloud is at least two cells high and wide.",
            "atleast (2|2x2) [size height greater twoof both]",
            allows="cloud rectangle",
        ),
        never_touch("Clouds").also(
            "rectangle not touch !orthogonal !diagonal", "rectangle not (touch|) diagonal (+also|+orthogonal) "
        ),
        counted_in_lines("shaded cells").also(
            "(count +cellwise|cellcount) cloud (row column|line|outside)", allows="cloud rectangle"
        ),
    ),
    layers=(LineCounts(),),
)
