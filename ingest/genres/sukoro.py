"""Sukoro: givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.numbers import EQUALS_APART, NUMBER_SOME, NUMBERS_CONNECTED
from solvers.genres.sukoro import Sukoro

GENRE = Genre(
    Sukoro,
    ("Sukoro",),
    rules=(
        NUMBER_SOME.also("+range +some [empty]"),
        rule(
            "A number counts the numbered cells that share an edge with it.",
            "(count|cellcount) (touch|orthogonal) [same 4] !diagonal !empty",
            allows="number celledge",
        ),
        remark("That holds for the givens too.", "+number +also +given"),
        EQUALS_APART,
        NUMBERS_CONNECTED,
    ),
    layers=(Numbers("givens"),),
)
