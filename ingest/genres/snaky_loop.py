"""Snaky Loop: counts outside; diamonds and crosses inside."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.layers.outside import LineCounts
from ingest.statements import implied, rule
from ingest.statements.loops import snake_body
from solvers.genres.snaky_loop import SnakyLoop

GENRE = Genre(
    SnakyLoop,
    ("Snaky Loop", "Snake Loop"),
    rules=(
        rule("Shade a closed loop of more than four cells.", "loop [snake shaded closed more 4 visit]"),
        *snake_body("loop"),
        rule(
            "A number outside counts the loop's cells in its line.",
            "count (row|column|line) [outside left above right below]",
            allows="snake loop visit shaded row column",
        ),
        implied(
            "A diamond is on the loop, and a cross is not.",
            "(diamond|circle) (loop|snake|visit) [shaded]",
            "cross not (loop|snake|visit)",
            allows="loop snake visit",
        ),
    ),
    layers=(Symbols("marks", {"body": ("diamond", "black-circle"), "x": ("cross", "X")}), LineCounts()),
)
