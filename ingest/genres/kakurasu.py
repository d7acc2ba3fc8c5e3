"""Kakurasu: sums beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers.outside import LineCounts, Positions
from ingest.layers.reading import Reading
from ingest.statements import implied, rule
from ingest.statements.lines import BESIDE
from ingest.statements.shading import SHADE
from solvers.genres.kakurasu import Kakurasu


def _largest_sum(reading: Reading) -> int:
    return sum(range(max(reading.size) + 1))


GENRE = Genre(
    Kakurasu,
    ("Kakurasu", "Box"),
    rules=(
        SHADE,
        implied(
            "The rows and columns are numbered from 1, from the upper left.",
            "(row|column) worth 1 [first left above second after 2]",
            "(row|column) +number (rightwards|downwards) [1 2 3 range order]",
        ),
        rule(
            "A number outside is the sum of the positions of the shaded cells in its line.",
            "sum shaded (row|column|line) [weight index]",
            allows=BESIDE,
        ),
    ),
    layers=(Positions(), LineCounts(_largest_sum)),
)
