"""Loop: black cells, and letters that serve the answer key."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Blackened
from ingest.statements.loops import LOOP_AVOIDS_BLACK, LOOP_IS_SIMPLE, LOOP_THROUGH_CELLS, LOOP_VISITS_ALL
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.loop import Loop

GENRE = Genre(
    Loop,
    ("Loop", "Simple Loop", "Pure Loop", "Closed Loop"),
    rules=(LOOP_THROUGH_CELLS, LOOP_VISITS_ALL, LOOP_IS_SIMPLE, LOOP_AVOIDS_BLACK, BLACK_CELLS_ARE_NO_PART),
    layers=(Blackened("blocked"),),
    answering=Answering("letters"),
)
