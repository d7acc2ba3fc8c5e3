"""Norinori: regions."""

from ingest.genre import Genre
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import MAY_CROSS_BORDERS, SHADE, SHADED_MAY_MEET_AT_CORNERS
from solvers.genres.norinori import Norinori

GENRE = Genre(
    Norinori,
    ("Norinori",),
    rules=(
        SHADE.also(
            "shaded domino 2 touch",
        ).also("domino (+fill|shaded) [1x2 2x1] !not"),
        BOXES_ARE_OUTLINED,
        rule("Each region has two shaded cells.", "region (2|twoof) (shaded|visit domino) [outlined]"),
        rule(
            "Each shaded cell shares an edge with exactly one other.",
            "shaded touch once",
            "domino not touch",
            "shaded +form domino [1x2 2x1]",
        ),
        MAY_CROSS_BORDERS,
        SHADED_MAY_MEET_AT_CORNERS,
    ),
    layers=(Regions("regions"),),
)
