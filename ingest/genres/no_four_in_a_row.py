"""No Four in a Row: noughts and crosses."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.cells import NOUGHTS_AND_CROSSES, Symbols
from ingest.statements import implied, rule
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.no_four_in_a_row import NoFourInARow

GENRE = Genre(
    NoFourInARow,
    ("No Four in a Row", "Disconnect Four"),
    rules=(
        implied("Put an X or an O into each white cell.", "cross (o|circle|0) +fill [empty white]"),
        rule(
            "No four in a row, a column or a diagonal are alike.",
            "not (4|more 3) diagonal",
            "atmost 3 diagonal",
            allows="same touch cross o os xs circle consecutive run line row column orthogonal straight atleast",
        ),
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Blackened("blocked"), Symbols("givens", NOUGHTS_AND_CROSSES)),
)
