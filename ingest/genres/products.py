"""Products: a product for each row and column."""

from ingest.genre import Genre
from ingest.layers.outside import LineCounts
from ingest.statements import implied, remark, rule
from ingest.statements.lines import BESIDE
from solvers.genres.products import Products

GENRE = Genre(
    Products,
    ("Products",),
    rules=(
        implied(
            "Write the numbers from 1 to twice the width of the grid into some cells, once each.",
            "+fill (+number|+range) [between once empty n] !row !column",
            "(+number|+range) once !row !column",
            "+cell atmost (1|once) +number",
            "+cell empty [may]",
        ),
        rule("Each row and column has two numbers.", "(2|twoof) row column [number different] !product !sum"),
        rule(
            "A number outside the grid is the product of the two numbers in its line.",
            "product (outside|row column|line) [2 twoof both]",
            allows=BESIDE,
        ),
        remark("Numbers may touch.", "+number may touch"),
    ),
    layers=(LineCounts(most=lambda reading: (2 * reading.size.rows) ** 2),),
)
