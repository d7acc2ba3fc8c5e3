"""Minesweeper: numbers in cells."""

from ingest.genre import Variant
from ingest.layers.numbers import Numbers
from ingest.statements import implied, remark, rule
from ingest.statements.pieces import PIECE, PIECE_COUNTS, PIECES, SHIP_COUNTS
from solvers.variants.minesweeper import Minesweeper

VARIANT = Variant(
    Minesweeper,
    ("Minesweeper",),
    rules=(
        rule(
            "A number counts the taken cells among the eight around it.",
            "(count|cellcount) (touch|around) 8 [atmost diagonal orthogonal]",
            "(count|cellcount) (touch|around) diagonal (+also|orthogonal)",
            allows=f"{PIECES} ship run visit shaded",
            replaces=(SHIP_COUNTS, PIECE_COUNTS),
        ),
        implied("Cells with numbers stay empty.", f"+number not (ship|{PIECE}) [run visit may] !touch !count"),
        remark("The fleet is shown with the grid.", "empty +grid +contain ship"),
    ),
    layers=(Numbers("clues"),),
)
