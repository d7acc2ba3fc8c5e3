"""Slovak Sums: a range of numbers; black cells with a number, and dots under it."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.legends import SymbolList
from ingest.layers.pips import Pips
from ingest.statements import remark, rule
from ingest.statements.numbers import FILL_SOME, GAPS_IN_LINES, SUM_BESIDE, latin
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.slovak_sums import SlovakSums

GENRE = Genre(
    SlovakSums,
    ("Slovak Sums",),
    rules=(
        FILL_SOME.also(allows="white"),
        *latin(is_full=False),
        GAPS_IN_LINES,
        SUM_BESIDE,
        rule(
            "The dots under a clue count the numbers of its sum.",
            "(dot|circle) count [below sum touch number involve shaded]",
        ),
        remark(
            "A question mark stands for any sum or count.",
            "question [may unknown many number circle dot sum count replace 0]",
        ),
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Pips("counts"), Blackened("clues", numbered=True), SymbolList("symbols")),
)
