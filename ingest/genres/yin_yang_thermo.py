"""Yin Yang (thermo): thermometers, with circles on top of them."""

from ingest.genres import yin_yang
from ingest.reading.inside import coloured_circles, grid_of
from ingest.reading.reading import Reading
from ingest.reading.thermometers import thermometers
from solvers.genres.yin_yang_thermo import YinYangThermo


def read(reading: Reading) -> YinYangThermo:
    found, covering = thermometers(reading)
    return YinYangThermo(grid_of(reading, coloured_circles(reading), covering), found)


GENRE = yin_yang.GENRE.variant(
    YinYangThermo,
    ("Yin Yang (thermo)", "Yin Yang (thermometers)"),
    rules="Along a thermometer, from its bulb to its top, no black circle comes after a white one.",
    words="path round close tip",
    clues="circles; filled or outlined thermometers",
    read=read,
)
