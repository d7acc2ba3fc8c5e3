"""Search Nine: arrows in cells."""

from ingest.genre import Variant
from ingest.layers.arrows import Arrows
from ingest.statements import implied, remark, rule
from solvers.variants.search_nine import SearchNine

VARIANT = Variant(
    SearchNine,
    ("Search Nine", "Search 9", "Search Six", "Search 6"),
    rules=(
        rule(
            "An arrow points at the highest number of its line.",
            "arrow (9|6|greatest) (point|+direction)",
            "(9|6) n +direction",
            allows="number point row column cellcount count",
        ),
        implied(
            "The number in its cell is the distance to that number.",
            "arrow distance [9 6 greatest]",
            "arrow n +fill",
            "cellcount !sum",
            allows="number point row column cellcount count",
        ),
        remark(
            "Some cells have arrows.",
            "+some arrow (+marked|+given|+contain)",
        ),
    ),
    layers=(Arrows("arrows"),),
)
