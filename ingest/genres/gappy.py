"""Gappy: counts outside."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.outside import LineCounts
from ingest.statements import rule
from ingest.statements.lines import BESIDE
from ingest.statements.shading import never_touch
from solvers.genres.gappy import Gappy

GENRE = Genre(
    Gappy,
    ("Gappy", "Gaps"),
    rules=(
        rule("Place two stars in each row and column.", "2 (star|circle|shaded) row column [twoof]"),
        never_touch("Stars").also(*never_touch("Circles").wordings, *never_touch("Shaded").wordings),
        rule(
            "A number outside the grid counts the cells between the two stars of its row or column.",
            "(count|cellcount|size) between [empty white 2 twoof star circle shaded]",
            allows=BESIDE,
        ),
    ),
    layers=(LineCounts(),),
    answering=Answering(thing="star circle"),
)
