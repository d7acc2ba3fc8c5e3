"""LITS: regions alone."""

from ingest.genre import Genre
from ingest.layers.regions import Regions
from ingest.statements import option, remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import (
    NO_SHADED_BLOCK,
    SHADE,
    SHADED_CONNECTED,
    SHADED_MAY_MEET_AT_CORNERS,
    TURNED_SHAPES_ARE_EQUAL,
    unlike_neighbours,
)
from solvers.genres.lits import Lits

INNER_BORDERS = option(
    "A border within a region has an unshaded cell on one side at least.",
    "region may (internal|inside) border",
    "(internal|inside) border not shaded [both twoof touch 2]",
    "not tetromino span border [internal inside]",
)

GENRE = Genre(
    Lits,
    ("LITS", "Nuruomino"),
    rules=(
        SHADE,
        BOXES_ARE_OUTLINED,
        rule(
            "Each region has one tetromino of shaded cells.",
            "tetromino region [once 1]",
            "4 shaded region [connected]",
            allows="shaded outlined connected",
        ),
        remark(
            "A tetromino is four connected cells in the shape of an L, an I, a T or an S.",
            "connected region (+within|+inside) !shaded",
            "+given +shape [once 1]",
            "l t [letter once 1 piece]",
            "tetromino (4|+consider|+form) [connected shaded region]",
            allows="tetromino",
        ),
        SHADED_CONNECTED.also("tetromino connected [once]"),
        NO_SHADED_BLOCK.also("not 2x2 tetromino [visit]"),
        unlike_neighbours("share an edge", "touch"),
        TURNED_SHAPES_ARE_EQUAL,
        SHADED_MAY_MEET_AT_CORNERS.also(allows="tetromino same"),
        INNER_BORDERS,
    ),
    layers=(Regions("regions", inner=("inner_borders", INNER_BORDERS)),),
)
