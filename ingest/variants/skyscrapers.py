"""Skyscrapers: numbers outside."""

from ingest.genre import Variant
from ingest.layers.outside import SideClues
from ingest.statements import implied, rule
from ingest.statements.lines import BESIDE
from solvers.variants.skyscrapers import SkyscraperClues

SIGHT = (
    implied(
        "The numbers are the heights of buildings.",
        "(+number|+cell|+grid) building [height size region n range] !count",
    ),
    rule(
        "A number outside the grid counts the buildings that are seen from there.",
        "count see [building] !inside",
        "count greater before +than",
        allows=f"{BESIDE} number",
    ),
    implied(
        "Taller buildings hide shorter ones.",
        "greater hide less",
        "less hidden greater",
        "hidden +if greater before",
        "hide +all less [behind]",
        "less not see (hidden|after) greater",
        "see (+if|+when) greater +than before [only]",
        "see +if not greater before [only]",
        "see +if before less [only]",
        allows="building see hidden height number",
    ),
)

VARIANT = Variant(
    SkyscraperClues,
    ("Skyscrapers", "Skyscraper"),
    rules=(*SIGHT,),
    layers=(SideClues(),),
)
