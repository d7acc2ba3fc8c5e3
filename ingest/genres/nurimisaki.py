"""Nurimisaki: circles, some with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.shading import CLUES_UNSHADED, NO_BLOCK_OF_ONE_COLOUR, SHADE, WHITE_CONNECTED, seen_from_numbers
from solvers.genres.nurimisaki import Nurimisaki

GENRE = Genre(
    Nurimisaki,
    ("Nurimisaki",),
    rules=(
        SHADE,
        WHITE_CONNECTED,
        CLUES_UNSHADED,
        NO_BLOCK_OF_ONE_COLOUR,
        rule(
            "A circle has exactly one unshaded neighbour.",
            "circle once white touch",
            "circle (branch|cape)",
            "once white touch !unclued",
        ),
        rule(
            "Every other unshaded cell has at least two.",
            "not branch except circle [white]",
            "white atleast (2|twoof) [not circle touch empty]",
            "+all (branch|cape) (circle|+marked|+given)",
        ),
        *seen_from_numbers(),
    ),
    layers=(Numbers("clues", "?", circles="always"),),
)
