"""Summon: a range of digits, regions, and a sum for each row and column."""

from ingest.genre import Genre
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.layers.outside import LineCounts
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule, statements_of
from ingest.statements.lines import BESIDE
from ingest.statements.numbers import BOXES_ARE_OUTLINED, CROSSES_STAY_EMPTY, FILL_SOME, once_in
from ingest.variants import no_touch
from solvers.genres.summon import Summon

_SPELLING = "run consecutive connected touch multi many read rightwards downwards"

GENRE = Genre(
    Summon,
    ("Summon",),
    rules=(
        FILL_SOME,
        CROSSES_STAY_EMPTY,
        once_in("region", is_full=False).also(allows="outlined border"),
        BOXES_ARE_OUTLINED,
        *statements_of(no_touch.VARIANT.rules),
        rule(
            "A number outside the grid is the sum of the numbers in its row or column.",
            "sum (outside|row column|line|+direction)",
            allows=f"{BESIDE} {_SPELLING}",
        ),
        implied(
            "Digits side by side are read as one number, to the right or downwards.",
            "(run|consecutive|connected|touch) (read|+form|multi) +number [1 once row column] !diagonal",
            "read rightwards downwards [number row column]",
            allows=_SPELLING,
        ),
        remark("Empty cells part the numbers.", "(separated|between) empty [atleast 1 number]"),
    ),
    layers=(
        Regions("regions"),
        SymbolList("symbols", outside="numbers"),
        LineCounts(most=lambda reading: 10 ** max(reading.size)),
        ListedGivens("givens", "symbols"),
    ),
)
