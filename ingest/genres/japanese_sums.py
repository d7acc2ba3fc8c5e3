"""Japanese Sums: a range of numbers, and lists of sums beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers.layer import Stated
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.layers.outside import LineSums
from ingest.statements import Statement, option, remark, rule
from ingest.statements.lines import BESIDE, RUNS_IN_ORDER, runs_apart
from ingest.statements.numbers import CROSSES_STAY_EMPTY, FILL_SOME, GAPS_ARE_SHADED
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.japanese_sums import JapaneseSums

BY_DIGIT = option(
    "A question mark stands for one digit.",
    "question (+single|1|once|double|2) +digit"
    " [number sum single 1 once double 2 replace] !unknown !greater !more !atleast",
    replaces=(QUESTION_IS_ANY_NUMBER,),
)


def _no_repeats(line: str) -> Statement:
    ways = ("not repeat", "different +number", "atmost once", "not more once")
    return rule(f"No number repeats in a {line}.", *(f"{line} {way}" for way in ways), allows="number range bank")


GENRE = Genre(
    JapaneseSums,
    ("Japanese Sums", "Japanische Summen"),
    rules=(
        FILL_SOME,
        GAPS_ARE_SHADED,
        CROSSES_STAY_EMPTY,
        *map(_no_repeats, ("row", "column")),
        remark(
            "A line need not have every number.",
            "(may|not) +all +number (+use|+appear|+need) [row column] !repeat !same",
        ),
        rule(
            "The numbers beside a line are the sums of its runs of numbers.",
            "sum (run|consecutive|connected)",
            allows=f"{BESIDE} consecutive connected order white encounter",
        ),
        RUNS_IN_ORDER.also(allows="sum"),
        runs_apart("numbered", "empty|shaded").also(allows="sum"),
        remark("A single number is a run too.", "+single +number (run|sum) [count]"),
        QUESTION_IS_ANY_NUMBER.also("question sum [may unknown 1 greater more atleast positive once] !0", allows="sum"),
        BY_DIGIT,
    ),
    layers=(
        Stated("by_digit", BY_DIGIT),
        SymbolList("symbols", outside="numbers"),
        LineSums("?"),
        ListedGivens("givens", "symbols"),
    ),
)
