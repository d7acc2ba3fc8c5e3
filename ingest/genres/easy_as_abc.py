"""Easy as ABC: a list of symbols, and symbols on all four sides."""

from ingest.genre import Genre
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.layers.outside import SideSymbols
from ingest.statements.numbers import FIRST_SEEN, GAPS_HIDE_NOTHING, GAPS_IN_LINES, SPARSE_LATIN
from solvers.genres.easy_as_abc import EasyAsAbc

_LISTS = ("ABC", "ABCD", "ABCDE", "ABCDEF", "123", "1234", "12345", "0123")

GENRE = Genre(
    EasyAsAbc,
    (
        *(f"{name} {symbols}" for name in ("Easy as", "As Easy as") for symbols in _LISTS),
        "Easy As",
        "ABC End View",
        "End View",
        "Buchstabensalat",
    ),
    rules=(*SPARSE_LATIN, GAPS_IN_LINES, FIRST_SEEN, GAPS_HIDE_NOTHING),
    layers=(SymbolList("symbols", outside="symbols"), SideSymbols("symbols"), ListedGivens("givens", "symbols")),
)
