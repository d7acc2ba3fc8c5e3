"""Doppelblock: a sum for each row and column; perhaps givens and black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.layers.outside import LineCounts
from ingest.statements import implied, remark, rule
from ingest.statements.lines import BESIDE
from ingest.statements.numbers import COLUMNS, ROWS
from solvers.genres.doppelblock import Doppelblock

_BLOCKS = "(shaded|block|empty)"

GENRE = Genre(
    Doppelblock,
    ("Doppelblock", "Double Block", "Smashed Sums"),
    rules=(
        implied(
            "Shade some cells, and write a number from 1 to N-2 in each other one.",
            "shaded +some [empty]",
            "+fill (+number|+range) [white empty]",
            "+fill (+number|+range) +or (shaded|block) [empty]",
            "+range minus 2 [n white empty size]",
            "n (size|count) [minus 2 less fewer row column]",
        ),
        rule("Each row and column has two shaded cells.", f"(2|twoof) {_BLOCKS} row column [once]"),
        *(
            line.also(f"{name} same bank [number]", allows="white")
            for name, line in (("row", ROWS), ("column", COLUMNS))
        ),
        rule(
            "A number outside the grid is the sum of the numbers between the two shaded cells of its line.",
            f"sum between {_BLOCKS} [2 twoof both]",
            allows=BESIDE,
        ),
        remark("The shaded cells may touch, and then the sum is 0.", f"{_BLOCKS} (may|0) touch [2 twoof sum number 0]"),
    ),
    layers=(
        PlainRange(gaps=2),
        LineCounts(most=lambda reading: sum(range(reading.size.rows - 1))),
        Blackened("blocked"),
        Givens("givens"),
    ),
)
