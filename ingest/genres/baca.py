"""BACA: lists of numbers and letters around the grid, and letters in the cells."""

from ingest.genre import Genre
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.layers.outside import LineRuns, SideSymbols
from ingest.statements import implied
from ingest.statements.lines import runs_in_lines
from ingest.statements.numbers import FILL_SOME, FIRST_SEEN, GAPS_ARE_SHADED, GAPS_HIDE_NOTHING, latin
from solvers.genres.baca import Baca

GENRE = Genre(
    Baca,
    ("BACA",),
    rules=(
        FILL_SOME,
        *(line.also(allows="white") for line in latin(is_full=False)),
        GAPS_ARE_SHADED,
        implied(
            "A cell with a given letter keeps it, or is shaded.", "letter may shaded [unchanged]", "shaded +also letter"
        ),
        *runs_in_lines("shaded", "unshaded|letter"),
        FIRST_SEEN,
        GAPS_HIDE_NOTHING,
    ),
    layers=(
        SymbolList("symbols", outside="numbers"),
        SideSymbols("symbols", among_lists=True),
        LineRuns(),
        ListedGivens("letters", "symbols"),
    ),
)
