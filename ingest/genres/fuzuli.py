"""Fuzuli: a list of symbols beside the grid; givens and crosses inside."""

from ingest.genre import Genre
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.statements import rule
from ingest.statements.numbers import SPARSE_LATIN
from solvers.genres.fuzuli import Fuzuli

GENRE = Genre(
    Fuzuli,
    ("Fuzuli", "Fuzuli ABC"),
    rules=(
        *SPARSE_LATIN,
        rule(
            "No 2x2 block is completely filled.",
            "not 2x2 (+fill|letter|symbol|+number|visit) [region 4] !empty",
            "2x2 +all empty [atleast 1 region]",
        ),
    ),
    layers=(SymbolList("symbols"), ListedGivens("givens", "symbols")),
)
