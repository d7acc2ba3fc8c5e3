"""Star Battle: regions, and a star count beside the grid or in the rules."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.legends import StarCount
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import never_touch
from solvers.genres.star_battle import StarBattle

GENRE = Genre(
    StarBattle,
    ("Star Battle", "Two Not Touch"),
    rules=(
        implied(
            "Place stars in some cells.",
            "star +fill [empty] !all",
            "star +some",
            "count star +given [outside above touch circle]",
            "(+number|n) +given (circle|outside|above) [touch]",
            "not star shaded",
        ),
        *(
            rule(
                f"Each {place} holds the given number of stars.",
                f"{place} star (#|count)",
                f"{place} +given +number !star",
                allows="outlined border outside above touch same",
            )
            for place in ("row", "column", "region")
        ),
        BOXES_ARE_OUTLINED,
        never_touch("Stars"),
    ),
    layers=(Regions("regions", one_a_row=True), StarCount("stars")),
    answering=Answering("nth-column", thing="star"),
)
