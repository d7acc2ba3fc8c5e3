"""Guide Arrow: arrows and one star."""

from ingest.genre import Genre
from ingest.layers.arrows import Arrows
from ingest.layers.cells import Symbols
from ingest.statements import rule
from ingest.statements.shading import CLUES_UNSHADED, SCATTERED
from solvers.genres.guide_arrow import GuideArrow

GENRE = Genre(
    GuideArrow,
    ("Guide Arrow",),
    rules=(
        *SCATTERED,
        rule(
            "The unshaded cells form no loop, and so no 2x2 block.",
            "white not loop [2x2 region]",
            "white tree",
            "not 2x2 white",
            "+also 2x2 [region]",
        ),
        CLUES_UNSHADED.also("(arrow|star) not shaded [arrow star]"),
        rule(
            "An arrow shows the first step of the only way to the star.",
            "(arrow|+number) star [only once point towards line white visit first may start]",
            "not (reverse|backtrack|backtracking) [shaded visit]",
            "not visit shaded",
        ),
    ),
    layers=(Symbols("star", {"*": ("star", "*")}), Arrows("arrows")),
)
