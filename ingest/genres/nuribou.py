"""Nuribou: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.regions import NUMBER_IS_SIZE, QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, SHADE
from solvers.genres.nuribou import Nuribou

GENRE = Genre(
    Nuribou,
    ("Nuribou",),
    rules=(
        SHADE.also(
            "shaded divide white [number]",
        ),
        CLUES_UNSHADED,
        rule("Each unshaded area holds exactly one number.", "region once +number [white connected]"),
        NUMBER_IS_SIZE.also(allows="white"),
        rule(
            "Each shaded area is a strip that is one cell wide.",
            "shaded (narrow|1xn|straight) [straight orthogonal]",
            allows="region connected run line rectangle",
        ),
        rule(
            "Strips of one length do not touch at a corner.",
            "same size not touch [diagonal twoof 2 shaded]",
            allows="run line region rectangle",
        ),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
