"""Twopa: one Tapa, printed twice side by side."""

from ingest.genres import tapa
from ingest.reading.inside import digit_sets, grid_of
from ingest.reading.reading import Reading, Unreadable
from solvers.genres.twopa import Twopa
from solvers.grid import cell_name


def read(reading: Reading) -> Twopa:
    clues = grid_of(reading, digit_sets(reading))
    if reading.context.twin:
        twin = Reading(reading.context.twin)
        repeated = grid_of(twin, digit_sets(twin))
        if differing := [cell for cell in reading.size.cells() if clues[cell] != repeated[cell]]:
            raise Unreadable(f"the two grids differ in {cell_name(differing[0])}")
    return Twopa(clues)


GENRE = tapa.GENRE.variant(
    Twopa,
    ("Twopa",),
    rules="Find two solutions in which every clue has a different arrangement of shaded cells around it.",
    words="multiple possibly twice pair copy",
    clues="two grids with the same clues",
    read=read,
    paired=True,
)
