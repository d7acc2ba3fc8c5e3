"""Coral: lists of numbers beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers.outside import LineRuns
from ingest.statements import remark, rule
from ingest.statements.lines import runs_apart, runs_in_lines
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED, reaching_the_frame
from solvers.genres.coral import Coral

GENRE = Genre(
    Coral,
    ("Coral", "Coral Finder"),
    rules=(
        SHADE.also("coral (+fill|increase) [shaded]"),
        SHADED_CONNECTED.also("coral connected [once]", allows="coral"),
        NO_SHADED_BLOCK.also("not 2x2 coral", allows="coral"),
        reaching_the_frame("unshaded").also(
            "coral not touch +itself [diagonal]", "not white +inside [may region]", allows="coral"
        ),
        remark("So the coral does not touch itself at a corner.", "not checkerboard [2x2]"),
        runs_in_lines("shaded|coral", "unshaded|empty")[0].also(allows="coral"),
        rule(
            "The lengths are listed in any order.",
            "unordered",
            "may order",
            "order (increase|decrease)",
            "not order",
            allows="size number run row column same",
        ),
        runs_apart("shaded|coral", "unshaded|empty"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(LineRuns("?"),),
)
