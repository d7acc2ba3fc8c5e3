"""Loop (Double or Nothing): crosses."""

from ingest.genres import loop
from ingest.reading.inside import grid_of, symbols
from ingest.reading.reading import Reading
from solvers.genres.loop_double_or_nothing import LoopDoubleOrNothing


def read(reading: Reading) -> LoopDoubleOrNothing:
    return LoopDoubleOrNothing(grid_of(reading, symbols(reading, {"+": ("+", "X")})))


GENRE = loop.GENRE.variant(
    LoopDoubleOrNothing,
    ("Loop (Double or Nothing)", "Double or Nothing"),
    rules="But draw two loops. At a cross, both go straight over each other, or neither enters; every other cell is "
    "on one loop.",
    words="plus",
    clues="crosses",
    read=read,
)
