"""Str8ts: black cells, and givens on black and on white."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.numbers import Numbers
from ingest.statements import implied, remark, rule
from ingest.statements.numbers import COLUMNS, FILL, ROWS
from solvers.genres.str8ts import Str8ts

GENRE = Genre(
    Str8ts,
    ("Str8ts", "Straights"),
    rules=(
        FILL.also(allows="white"),
        ROWS,
        COLUMNS,
        rule(
            "Each run of white cells holds consecutive numbers, in any order.",
            "consecutive (run|region) [white unordered orthogonal bank]",
            "consecutive unordered",
        ),
        implied(
            "A number on a black cell belongs to no run, but counts for its row and column.",
            "shaded not (run|region) [visit]",
            "shaded not repeat row column",
        ),
        remark(
            "Black cells part the lines into runs.",
            "shaded divide row column [region run]",
        ),
        remark(
            "A black cell without a number stays empty.",
            "empty shaded +stay",
        ),
    ),
    layers=(Blackened("blocked"), Numbers("givens")),
)
