"""Skyscrapers (Double): drawn as Skyscrapers."""

from ingest.genres import skyscrapers
from ingest.reading.outside import require_plain_range
from ingest.reading.reading import Reading
from solvers.genres.skyscrapers_double import SkyscrapersDouble


def read(reading: Reading) -> SkyscrapersDouble:
    require_plain_range(reading, reading.size.rows // 2)
    return SkyscrapersDouble(*skyscrapers.fields(reading))


GENRE = skyscrapers.GENRE.variant(
    SkyscrapersDouble,
    ("Skyscrapers (Double)",),
    rules="But each height appears twice in a line, and a building also hides equal ones.",
    words="half",
    read=read,
)
