"""Curving Road: circles."""

from ingest.genre import Genre
from ingest.layers.cells import Pictures
from ingest.statements import rule
from ingest.statements.shading import CLUES_UNSHADED, SCATTERED
from solvers.genres.curving_road import CurvingRoad

GENRE = Genre(
    CurvingRoad,
    ("Curving Road",),
    rules=(
        *SCATTERED,
        CLUES_UNSHADED,
        rule(
            "Each unshaded way from one circle to another turns at least twice.",
            "not straight once turn [only]",
            "turn atleast (2|twoof) [once 1]",
            "turn (many|more once)",
            allows="line loop white circle orthogonal visit between connected twoof",
        ),
    ),
    layers=(Pictures("circles", "o", ("white-circle", "O")),),
)
