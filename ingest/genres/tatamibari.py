"""Tatamibari: plus signs and bars."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.cells import Symbols
from ingest.statements import rule
from ingest.statements.divisions import INTO_RECTANGLES, NO_FOUR_MEET, ONE_CLUE_A_RECTANGLE
from solvers.genres.tatamibari import Tatamibari

_SIGN = "rectangle region bar line dash symbol"

GENRE = Genre(
    Tatamibari,
    ("Tatamibari",),
    rules=(
        *INTO_RECTANGLES,
        ONE_CLUE_A_RECTANGLE,
        rule("A plus lies in a square.", "positive size height same", "(positive|cross) +square", allows=_SIGN),
        rule(
            "A horizontal bar lies in a rectangle that is wider than tall.",
            "negative size greater height",
            "(horizontal|negative) wider [height greater]",
            allows=_SIGN,
        ),
        rule(
            "A vertical bar lies in a rectangle that is taller than wide.",
            "vertical greater [height size] !wider",
            allows=_SIGN,
        ),
        NO_FOUR_MEET,
    ),
    layers=(Symbols("clues", {"+": ("+",), "-": ("-",), "|": ("|", "I", "l", "1")}),),
    answering=Answering("runs"),
)
