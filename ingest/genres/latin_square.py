"""Latin square: only givens. It is the base of variants that are printed without boxes."""

from ingest.genre import Genre
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from solvers.genres.latin_square import LatinSquare

GENRE = Genre(
    LatinSquare,
    ("Latin Square",),
    rules=(FILL.also(allows="letter symbol"), ROWS, COLUMNS),
    layers=(PlainRange(), Givens("givens")),
    # Any other genre of numbers looks like it once its marks are lost.
    is_variant=True,
)
