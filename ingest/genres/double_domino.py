"""Double Domino: the letters A and B, and crosses."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.statements import implied, rule
from ingest.statements.numbers import CROSSES_STAY_EMPTY
from solvers.genres.double_domino import DoubleDomino

GENRE = Genre(
    DoubleDomino,
    ("Double Domino",),
    rules=(
        rule(
            "Place dominoes that each show two As or two Bs.",
            "domino (+fill !b|letter !b|b +or) [1x2 2x1 2 both same letter b half pole]",
            "domino not overlap",
        ),
        implied("Given letters stay.", "+given letter [domino visit same]"),
        implied("Cells with a cross stay empty.", "cross empty", "cross not (domino|visit) [domino visit]"),
        CROSSES_STAY_EMPTY.as_kind("remark"),
        rule("All dominoes are connected.", "(domino|+visit) connected [once region]"),
        rule("No 2x2 block is entirely covered.", "not 2x2 [domino visit letter region]"),
        rule(
            "Dominoes with the same letter share no edge.",
            "domino same not touch [letter twoof]",
            "domino touch different [letter]",
        ),
    ),
    layers=(Symbols("givens", {"A": ("A",), "B": ("B",), "x": ("cross", "X")}),),
)
