"""Pentominoes: counts outside, blocked cells, and a bank of pieces."""

from ingest.genre import Genre
from ingest.layers.blocked import Unused
from ingest.layers.layer import Stated
from ingest.layers.outside import LineCounts
from ingest.layers.supplies import Polyominoes
from ingest.statements.pieces import (
    NOT_MIRRORED,
    PIECE_COUNTS,
    PIECES_APART,
    PLACE_ALL,
    UNUSED_CELLS,
    bank_of,
)
from solvers.genres.pentominoes import Pentominoes

GENRE = Genre(
    Pentominoes,
    ("Pentominoes", "Pentomino", "Pentomino Placement", "Tetrominoes"),
    rules=(
        *bank_of(PLACE_ALL),
        PIECES_APART,
        PIECE_COUNTS,
        UNUSED_CELLS,
    ),
    layers=(
        Unused("blocked", crosses=True),
        LineCounts(),
        Stated("mirrored", NOT_MIRRORED, means=False),
        Polyominoes("pieces", "pentomino"),
    ),
)
