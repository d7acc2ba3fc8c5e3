"""Hitori: a number or a letter in every cell."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements.numbers import latin
from ingest.statements.shading import SHADE, SHADED_APART, SHADED_MAY_MEET_AT_CORNERS, WHITE_CONNECTED
from solvers.genres.hitori import Hitori

GENRE = Genre(
    Hitori,
    ("Hitori", "Singles"),
    rules=(
        SHADE.also("shaded +some +number"),
        *(line.also(f"shaded repeat {place}", allows="white") for line, place in zip(latin(), ("row", "column"))),
        SHADED_APART,
        SHADED_MAY_MEET_AT_CORNERS,
        WHITE_CONNECTED.also(allows="number"),
    ),
    layers=(Numbers("numbers", letters=True, share=0.5),),
    answering=Answering("nth-column"),
)
