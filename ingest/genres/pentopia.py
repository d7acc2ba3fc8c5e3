"""Pentopia: arrows, and perhaps a bank of pieces."""

from ingest.genre import Genre
from ingest.layers.layer import Stated
from ingest.layers.pointing import ArrowSets
from ingest.layers.supplies import Polyominoes
from ingest.statements import implied, rule
from ingest.statements.pieces import NO_PIECE_TWICE, NOT_MIRRORED, PIECE, PIECES, PIECES_APART, PLACE_SOME, bank_of
from ingest.statements.shading import CLUES_UNSHADED
from solvers.genres.pentopia import Pentopia

GENRE = Genre(
    Pentopia,
    ("Pentopia",),
    rules=(
        *bank_of(PLACE_SOME, NO_PIECE_TWICE),
        PIECES_APART,
        CLUES_UNSHADED.also(
            f"(arrow|+number) not ({PIECE}|shaded) [may] !first !touch", allows=f"{PIECES} arrow visit"
        ),
        rule(
            "A clue's arrows show all the directions in which a piece is nearest.",
            f"arrow first ({PIECE}|shaded|visit) [orthogonal point see straight]",
            allows=f"{PIECES} shaded visit row column",
        ),
        implied("Each arrow points at a piece.", f"arrow (atleast 1|existing) ({PIECE}|shaded) [once point]"),
    ),
    layers=(ArrowSets("clues"), Stated("mirrored", NOT_MIRRORED, means=False), Polyominoes("pieces", "pentomino")),
)
