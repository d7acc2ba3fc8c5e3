"""Cojun: regions and givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.numbers import EQUALS_APART, NUMBERED_REGIONS
from solvers.genres.cojun import Cojun

GENRE = Genre(
    Cojun,
    ("Cojun", "Kojun"),
    rules=(
        *NUMBERED_REGIONS,
        EQUALS_APART,
        rule(
            "Within a region, a number is larger than the one below it.",
            "less above !greater !below",
            "above greater [twoof same below] !less",
            "greater below [same] !above",
            "decrease downwards",
            allows="region number touch vertical column",
        ),
        remark(
            "A region uses the numbers up to its size.",
            "region range atmost size once",
        ),
    ),
    layers=(Regions("regions", gaps=True), Numbers("givens")),
)
