"""Pentomino Areas: regions, and a bank of pieces."""

from ingest.genre import Genre
from ingest.layers.layer import Stated
from ingest.layers.regions import Regions
from ingest.layers.supplies import Polyominoes
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.pieces import NO_PIECE_TWICE, NOT_MIRRORED, PIECE, PIECES, PIECES_APART, PLACE_ALL, bank_of
from solvers.genres.pentomino_areas import PentominoAreas

GENRE = Genre(
    PentominoAreas,
    ("Pentomino Areas", "Regional Pentominoes", "Regional Tetrominoes", "Regional Hexominoes", "Tetromino Areas"),
    rules=(
        *bank_of(PLACE_ALL, NO_PIECE_TWICE),
        PIECES_APART,
        BOXES_ARE_OUTLINED,
        rule(
            "Each region holds one piece.",
            f"({PIECE}) (once|1) region",
            "once +all region",
            f"({PIECE}) not (span|intersect|visit) border",
            f"({PIECE}) (whollyin|inside) region [once 1]",
            allows=f"{PIECES} outlined",
        ),
    ),
    layers=(Regions("regions"), Stated("mirrored", NOT_MIRRORED, means=False), Polyominoes("pieces", "pentomino")),
)
