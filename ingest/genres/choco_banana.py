"""Choco Banana: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, NUMBER_IS_SIZE
from ingest.statements.shading import CLUES_MAY_BE_SHADED, SHADE, SHADED_RECTANGLES
from solvers.genres.choco_banana import ChocoBanana

GENRE = Genre(
    ChocoBanana,
    ("Choco Banana", "Chocolate Banana"),
    rules=(
        SHADE,
        SHADED_RECTANGLES,
        rule("No area of unshaded cells is a rectangle.", "white not rectangle [region connected]"),
        NUMBER_IS_SIZE.also(allows="shaded white twocolour connected"),
        ANY_NUMBER_OF_CLUES,
        CLUES_MAY_BE_SHADED.also("+number may (twocolour|shaded white|white shaded)"),
    ),
    layers=(Numbers("clues"),),
)
