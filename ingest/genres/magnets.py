"""Magnets: plates, and two bands of counts that a plus and a minus in a corner name."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.outside import PoleCounts
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.lines import BESIDE
from solvers.genres.magnets import Magnets

PLATES = implied(
    "The grid is made of plates of two cells.",
    "(plate|region) (divide|2 +cell|1x2|2x1|outlined|border|+grid) [2 1x2 2x1 only domino rectangle]",
)
MAGNET_OR_EMPTY = rule(
    "Each plate is empty, or is a magnet with a positive and a negative pole.",
    "positive negative [once 2 pole]",
    "(plate|region) not +either [2]",
    "not (positive|negative|magnet) !touch !count",
    "(plate|region) magnet [2]",
    "magnet +grid",
    "magnet +fill !all",
    "not symbol 2",
    "atmost symbol",
    "(plate|region) empty [may]",
    allows="plate region domino magnet pole outlined end empty",
)
COUNTS = rule(
    "The numbers outside the grid count the poles of each sign in a row or column.",
    "count (pole|symbol|positive|negative) (row column|line|outside) [positive negative]",
    allows=f"{BESIDE} magnet end inside extreme",
)

GENRE = Genre(
    Magnets,
    ("Magnets",),
    rules=(
        PLATES,
        MAGNET_OR_EMPTY,
        rule(
            "Equal poles share no edge.",
            "not same (pole|symbol|domino) (touch|connected|orthogonal) [plate magnet region different divide visit]",
            "not touch 2 positive negative [twoof]",
            "same pole repel",
        ),
        COUNTS,
    ),
    layers=(PoleCounts(), Regions("regions", gaps=True)),
    answering=Answering("dots"),
)
