"""Yin Yang (matryoshka): tinted or outlined rectangles, which may nest and overlap."""

from ingest.genres import yin_yang
from ingest.reading.highlights import rectangles
from ingest.reading.reading import Reading
from solvers.genres.yin_yang_matryoshka import YinYangMatryoshka


def read(reading: Reading) -> YinYangMatryoshka:
    return YinYangMatryoshka(yin_yang.givens(reading), tuple(rectangles(reading)))


GENRE = yin_yang.GENRE.variant(
    YinYangMatryoshka,
    ("Yin Yang (matryoshka)",),
    rules="Each highlighted rectangle obeys the same rules by itself; an overlap is no rectangle of its own.",
    words="valid nest tint",
    clues="circles; tinted or outlined rectangles",
    read=read,
)
