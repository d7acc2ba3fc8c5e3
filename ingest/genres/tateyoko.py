"""Tateyoko: numbers on white and on black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from solvers.genres.tateyoko import Tateyoko

GENRE = Genre(
    Tateyoko,
    ("Tateyoko", "Tatebo-Yokobo"),
    rules=(
        rule(
            "Put a horizontal or a vertical line in each white cell.",
            "(line|bar) orthogonal middle [white once]",
            "(line|bar) (orthogonal|horizontal vertical) (+all|+fill) [empty white once 1 span visit] !size !count",
        ),
        remark("Lines that meet end to end are one line.", "line (touch|connected) end [once 1 greater]"),
        rule(
            "A number on a white cell is the length of its line.",
            "+number bar size [span]",
            "white size (line|bar)",
            allows="visit",
        ),
        rule(
            "A line holds at most one number.", "(line|bar) (atmost|not more|not many) [1 once] +number", allows="visit"
        ),
        rule(
            "A number on a black cell counts the lines that end at it.",
            "shaded count (line|bar) [end]",
            allows="touch connected",
        ),
    ),
    layers=(Blackened("black", numbered=True), Numbers("clues")),
)
