"""Mochikoro: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.regions import NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, NO_SHADED_BLOCK, SHADE
from solvers.genres.mochikoro import Mochikoro

GENRE = Genre(
    Mochikoro,
    ("Mochikoro",),
    rules=(
        SHADE,
        CLUES_UNSHADED,
        rule("Each unshaded area is a rectangle.", "white rectangle [region connected] !not"),
        rule(
            "It holds at most one number.",
            "white +number +or not",
            "atmost (once|1) +number [white]",
            allows="region rectangle",
        ),
        NUMBER_IS_SIZE.also(allows="white"),
        rule(
            "The rectangles are connected at their corners.",
            "(run|region) touch diagonal [once white]",
            "connected diagonal [white once]",
            allows="region rectangle touch visit",
        ),
        NO_SHADED_BLOCK,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
