"""Aquapelago: black cells, most with a number."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.statements import implied, rule
from ingest.statements.shading import NO_WHITE_BLOCK, SCATTERED
from solvers.genres.aquapelago import Aquapelago

GENRE = Genre(
    Aquapelago,
    ("Aquapelago",),
    rules=(
        *SCATTERED,
        NO_WHITE_BLOCK,
        implied("Cells with clues are shaded.", "+number shaded !not !count !may"),
        rule(
            "A number is the size of its group of shaded cells, which join at their corners.",
            "(count|size|cellcount) diagonal (connected|touch) [shaded region run visit number]",
        ),
    ),
    layers=(Blackened("clues", numbered=True),),
)
