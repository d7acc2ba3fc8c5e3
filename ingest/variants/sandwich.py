"""Sandwich: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import rule
from ingest.statements.marks import FROM_OUTSIDE
from solvers.variants.sandwich import Sandwich

VARIANT = Variant(
    Sandwich,
    ("Sandwich", "Between 1 and 9", "1 ~ 9"),
    rules=(
        rule(
            "An outside clue is the sum of the numbers between the lowest and the highest number of its line.",
            "sum between (1 9|1 6|least greatest)",
            "sum between +onetonine",
            allows=FROM_OUTSIDE,
        ),
    ),
    layers=(SideClues(),),
)
