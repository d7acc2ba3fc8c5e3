"""Tents: trees in whatever style, and counts outside."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.cells import Pictures
from ingest.layers.outside import LineCounts
from ingest.statements import implied, remark, rule
from ingest.statements.lines import counted_in_lines
from ingest.statements.shading import never_touch
from solvers.genres.tents import Tents

COUNTS = counted_in_lines("tents")

GENRE = Genre(
    Tents,
    ("Tents", "Tents and Trees", "Camping"),
    rules=(
        implied(
            "Place tents in empty cells.", "tent +fill [empty] !all", "not tent tree (+fill|+contain) +cell !touch"
        ),
        rule(
            "Each tree has a tent of its own, and each tent a tree.",
            "tent tree (attached|once|count|+all|+own) [once same count connected may]",
        ),
        rule("A tent shares an edge with its tree.", "tent tree (touch|orthogonal) [4 once attached connected empty]"),
        remark(
            "A tent may touch other trees.",
            "may touch (+other|not attached|not +own|many) tree [orthogonal diagonal tent attached]",
        ),
        never_touch("Tents").also(allows="overlap"),
        COUNTS,
    ),
    layers=(Pictures("trees", "T", ("tree",)), LineCounts()),
    answering=Answering("nth-column", thing="tent"),
)
