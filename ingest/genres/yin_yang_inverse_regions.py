"""Yin Yang (inverse regions): two highlighted regions of one shape."""

from ingest.genres import yin_yang
from ingest.reading.highlights import twin_regions
from ingest.reading.inside import grid_of
from ingest.reading.reading import Reading
from solvers.genres.yin_yang_inverse_regions import YinYangInverseRegions


def read(reading: Reading) -> YinYangInverseRegions:
    first, second = twin_regions(reading)
    return YinYangInverseRegions(
        yin_yang.givens(reading), grid_of(reading, dict.fromkeys(first, 1), dict.fromkeys(second, 2))
    )


GENRE = yin_yang.GENRE.variant(
    YinYangInverseRegions,
    ("Yin Yang (inverse regions)",),
    rules="Two highlighted regions are identical in shape. Cells that correspond by translation have opposite colours.",
    words="first second tint shift slide",
    clues="circles; two tinted or outlined regions",
    read=read,
)
