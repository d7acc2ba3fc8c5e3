"""Multiplication Link: circles, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from solvers.genres.multiplication_link import MultiplicationLink

GENRE = Genre(
    MultiplicationLink,
    ("Multiplication Link",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_MAY_SKIP_CELLS,
        rule("The loop turns on every circle.", "turn circle", allows="loop visit line"),
        rule(
            "A number is the product of the lengths of its two straight arms.",
            "product size [2 twoof both]",
            allows="circle straight line run celledge loop arm touch",
        ),
    ),
    layers=(Numbers("clues", "?", circles="always"),),
)
