"""Makaro: regions, givens, and black cells with arrows."""

from ingest.genre import Genre
from ingest.layers.arrows import Arrows
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.numbers import EQUALS_APART, NUMBERED_REGIONS
from solvers.genres.makaro import Makaro

GENRE = Genre(
    Makaro,
    ("Makaro",),
    rules=(
        *NUMBERED_REGIONS,
        EQUALS_APART,
        rule(
            "An arrow points at the largest number beside it.",
            "arrow strictly greater [atmost 4 shaded]",
            "arrow greatest [shaded once 4 strictly] !diagonal",
            allows="point touch around number orthogonal celledge",
        ),
        implied(
            "No other number beside it is as large.",
            "not attached [may greatest]",
            "not (attached|same) greatest [may]",
            "greatest different",
        ),
    ),
    layers=(Regions("regions", gaps=True), Arrows("arrows"), Numbers("givens")),
)
