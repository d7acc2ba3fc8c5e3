"""Tents (Double): drawn as Tents."""

from ingest.genres import tents
from ingest.reading.outside import line_counts
from ingest.reading.reading import Reading
from solvers.genres.tents_double import TentsDouble


def read(reading: Reading) -> TentsDouble:
    return TentsDouble(tents.trees(reading), *line_counts(reading))


GENRE = tents.GENRE.variant(
    TentsDouble,
    ("Tents (Double)",),
    rules="A tent covers two cells, and counts once in each line that it touches. "
    "Only the tents must be unique, not their pairing with the trees.",
    words="domino",
    read=read,
)
