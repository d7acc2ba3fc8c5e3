"""No Same Sums: numbers, some negative."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import DIVIDE
from solvers.genres.no_same_sums import NoSameSums

GENRE = Genre(
    NoSameSums,
    ("No Same Sums",),
    rules=(
        DIVIDE,
        rule(
            "No number repeats in a region.",
            "region different +number !sum",
            "region +number (atmost once|not 2|only once) [same]",
        ),
        rule(
            "Regions that touch, even at a corner, have no number in common.",
            "region touch diagonal (+also|+orthogonal|+either) +number (not|different) [same both 2] !sum",
        ),
        rule(
            "All regions have different sums.",
            "different sum [region number] !touch",
            "sum not +other region [number]",
        ),
        remark("The numbers of a region are added up.", "sum +number region"),
        remark(
            "A region without numbers has the sum 0.",
            "region (unclued|empty|not +number) 0 [sum count may]",
            "+number may negative",
            "region may unclued",
        ),
    ),
    layers=(Numbers("numbers", signed=True),),
    answering=Answering("dots", measure="sum"),
)
