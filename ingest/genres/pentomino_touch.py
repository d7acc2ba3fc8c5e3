"""Pentomino Touch: dots on vertices, blocked cells, and a bank of pieces."""

from ingest.genre import Genre
from ingest.layers.blocked import Unused
from ingest.layers.layer import Stated
from ingest.layers.on_lines import VERTICES, LineSigns
from ingest.layers.supplies import Polyominoes
from ingest.statements import rule
from ingest.statements.pieces import (
    NOT_MIRRORED,
    PIECES,
    PIECES_MAY_MEET_AT_CORNERS,
    PIECES_SHARE_NO_EDGE,
    PLACE_ALL,
    UNUSED_CELLS,
    bank_of,
)
from solvers.genres.pentomino_touch import PentominoTouch

GENRE = Genre(
    PentominoTouch,
    ("Pentomino Touch", "Penta Touch", "Touching Pentominoes", "Touching Tetrominoes", "Tetromino Touch"),
    rules=(
        *bank_of(PLACE_ALL),
        PIECES_SHARE_NO_EDGE,
        PIECES_MAY_MEET_AT_CORNERS,
        rule(
            "The dots mark all the points at which two pieces meet.",
            "+all touch (dot|circle) [diagonal shaded twoof 2] !not",
            "+all touch diagonal (+marked|+given) [shaded twoof 2] !not",
            "touch only (dot|circle) [may diagonal shaded twoof 2] !not",
            "+all (dot|circle) (+marked|+given) !not",
            allows=f"{PIECES} vertex point",
        ),
        UNUSED_CELLS,
    ),
    layers=(
        Unused("blocked", crosses=True),
        LineSigns(VERTICES, {"o": ("black-circle", "white-circle", "grey-circle")}, any_one=True),
        Stated("mirrored", NOT_MIRRORED, means=False),
        Polyominoes("pieces", "pentomino"),
    ),
)
