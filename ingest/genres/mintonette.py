"""Mintonette: circles, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.paths import PATHS_APART, PATHS_FILL_GRID, PATHS_THROUGH_CELLS
from solvers.genres.mintonette import Mintonette

GENRE = Genre(
    Mintonette,
    ("Mintonette",),
    rules=(
        rule(
            "Paths join each circle to exactly one other.",
            "circle connected (once|pair) [twoof]",
            allows="line centre visit",
        ),
        PATHS_THROUGH_CELLS,
        PATHS_APART,
        PATHS_FILL_GRID,
        rule("A number counts the turns of its path.", "count turn", allows="circle line connected"),
        remark("A circle may have a number.", "circle +number !count", "may circle 0 1 2 [line connected]"),
        remark("Without one, its path may turn at will.", "(empty|unclued) circle many turn [may line]"),
    ),
    layers=(Numbers("clues", "?", circles="always"),),
)
