"""Square Jam: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.divisions import NO_FOUR_MEET
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, DIVIDE
from solvers.genres.square_jam import SquareJam

GENRE = Genre(
    SquareJam,
    ("Square Jam",),
    rules=(
        DIVIDE,
        rule("Each region is a square.", "+square (divide|region) !size !not !4", allows="connected gridline line"),
        rule(
            "A number is the side of its square.",
            "+number (sidelength|+side +square !size|+side +square size !region)",
            allows="region size height visit",
        ),
        NO_FOUR_MEET,
        ANY_NUMBER_OF_CLUES,
    ),
    layers=(Numbers("clues"),),
    answering=Answering("runs"),
)
