"""Statue Park: circles, and a bank of pieces."""

from ingest.genre import Genre
from ingest.layers.cells import Circles
from ingest.layers.layer import Stated
from ingest.layers.supplies import Polyominoes
from ingest.statements.pieces import (
    NOT_MIRRORED,
    PIECE,
    PIECES,
    PIECES_MAY_MEET_AT_CORNERS,
    PIECES_SHARE_NO_EDGE,
    PLACE_ALL,
    bank_of,
)
from ingest.statements.shading import CIRCLES_GIVE_COLOURS, WHITE_CONNECTED
from solvers.genres.statue_park import StatuePark

GENRE = Genre(
    StatuePark,
    ("Statue Park",),
    rules=(
        *bank_of(PLACE_ALL),
        PIECES_SHARE_NO_EDGE,
        PIECES_MAY_MEET_AT_CORNERS,
        WHITE_CONNECTED.also(
            "empty connected [once]", f"not ({PIECE}) connected +cell [once] !diagonal", allows="visit"
        ),
        CIRCLES_GIVE_COLOURS.also(
            f"shaded circle ({PIECE}|visit) [1] !white !not",
            f"circle white not ({PIECE}|visit|) !shaded",
            "circle white empty !shaded !not",
            allows=f"{PIECES} region",
        ),
    ),
    layers=(Circles("clues"), Stated("mirrored", NOT_MIRRORED, means=False), Polyominoes("pieces")),
)
