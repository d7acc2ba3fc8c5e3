"""Four Cells: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements.divisions import BORDERS_ARE_COUNTED, divide_into
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, NO_LOOSE_BORDERS
from solvers.genres.four_cells import FourCells

GENRE = Genre(
    FourCells,
    ("Four Cells",),
    rules=(
        *divide_into("tetromino", 4),
        *BORDERS_ARE_COUNTED,
        ANY_NUMBER_OF_CLUES,
        NO_LOOSE_BORDERS,
    ),
    layers=(Numbers("clues"),),
    answering=Answering("runs"),
)
