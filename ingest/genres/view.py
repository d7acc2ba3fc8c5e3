"""View: givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.numbers import EQUALS_APART, NUMBER_SOME, NUMBERS_CONNECTED
from solvers.genres.view import View

GENRE = Genre(
    View,
    ("View",),
    rules=(
        NUMBER_SOME.also(
            "+number 0 may",
        ),
        NUMBERS_CONNECTED,
        rule(
            "A number counts the empty cells that it sees in its row and column.",
            "count empty straight orthogonal",
            "(count|cellcount) empty see [same sum 4]",
            allows="orthogonal row column line straight",
        ),
        remark(
            "The view ends at a number or at the frame.",
            "+number hide see",
            "until +number [after first celledge border]",
            "+number +given +or",
        ),
        EQUALS_APART,
    ),
    layers=(Numbers("givens"),),
)
