"""Toichika: regions and some arrows."""

from ingest.genre import Genre
from ingest.layers.arrows import Arrows
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.marks import ARROWS_ARE_DRAWN
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.toichika import Toichika

GENRE = Genre(
    Toichika,
    ("Toichika",),
    rules=(
        rule(
            "Each region has one arrow, which points along a row or a column.",
            "region orthogonal arrow [once]",
            "region once arrow [point above below left right orthogonal outlined]",
        ),
        BOXES_ARE_OUTLINED,
        ARROWS_ARE_DRAWN.also(allows="may"),
        rule(
            "The arrows form pairs that face each other.",
            "arrow (attached|pair) straight [point]",
            "twoof point [arrow]",
            "arrow (attached|pair) [same row column line] !region",
            "(point|face) +other [twoof 2 arrow towards]",
        ),
        implied(
            "No arrow lies between the two.",
            "between arrow empty [twoof pair]",
            "not +other arrow",
            "not arrow between",
        ),
        rule(
            "The regions of a pair share no edge.",
            "attached not region touch [border]",
            "region not touch [arrow attached pair twoof 2]",
        ),
    ),
    layers=(Regions("regions"), Arrows("givens")),
)
