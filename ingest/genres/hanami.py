"""Hanami: numbers in black circles, and white circles."""

from ingest.genre import Genre
from ingest.layers.cells import COLOURS, Symbols
from ingest.layers.numbers import DiscNumbers
from ingest.statements import rule
from ingest.statements.regions import NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from solvers.genres.hanami import Hanami

GENRE = Genre(
    Hanami,
    ("Hanami",),
    rules=(
        rule(
            "Draw rectangles that do not overlap.",
            "rectangle (+fill|+some) [gridline]",
            "rectangle not overlap !circle",
        ),
        rule(
            "Each rectangle holds one black circle.",
            "rectangle once shaded circle",
            "rectangle once +number",
            "+all shaded circle rectangle",
        ),
        rule("No rectangle holds a white circle.", "rectangle not white circle [overlap visit]", "white circle empty"),
        NUMBER_IS_SIZE.also(allows="shaded"),
        QUESTION_IS_ANY_NUMBER,
        rule(
            "The cells outside the rectangles are connected.",
            "not rectangle connected [visit once region]",
            "(white|empty|outside|+other) connected [once region rectangle]",
        ),
    ),
    layers=(DiscNumbers("clues"), Symbols("white", {"w": COLOURS["w"]})),
)
