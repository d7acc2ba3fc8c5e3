"""Hanare: regions and givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import remark, rule
from ingest.statements.numbers import SIZE_IN_ONE_CELL
from solvers.genres.hanare import Hanare

GENRE = Genre(
    Hanare,
    ("Hanare", "Hanare-gumi"),
    rules=(
        *SIZE_IN_ONE_CELL,
        rule(
            "Between two successive numbers of a row or column lie as many cells as they differ by.",
            "separated count empty difference [twoof less greater]",
            "between difference (count|cellcount|distance) [twoof 2 empty same]",
            "distance difference [twoof 2 same]",
            allows="number row column line consecutive",
        ),
        remark(
            "Only numbers with no other between them are compared.",
            "not between [twoof 2 same]",
            allows="number row column line",
        ),
        remark(
            "The other cells stay empty.",
            "+other empty",
        ),
    ),
    layers=(Regions("regions"), Numbers("givens")),
)
