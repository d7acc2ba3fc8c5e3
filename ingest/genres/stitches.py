"""Stitches: regions, counts outside, and the number of stitches between two regions."""

from ingest.genre import Genre
from ingest.layers.amounts import Amount
from ingest.layers.outside import LineCounts
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.lines import BESIDE
from solvers.genres.stitches import Stitches

_STITCH = "stitch|line"

GENRE = Genre(
    Stitches,
    ("Stitches",),
    rules=(
        implied(
            "A stitch joins two neighbouring cells of different regions.",
            f"({_STITCH}) (size 1|+fill) [orthogonal] !region !not",
            f"({_STITCH}) (intersect|span) border [region]",
            f"({_STITCH}) connected (touch +cell|+two region) [2 twoof different region centre] !all",
            f"({_STITCH}) connected region [2 twoof different] !touch",
            f"({_STITCH}) +between touch +cell different region [2 twoof centre]",
            allows="stitch line hole",
        ),
        implied(
            "A cell has at most one stitch.",
            f"+cell atmost (1|once) ({_STITCH}|hole)",
            f"({_STITCH}) not (+share|overlap|+same) (+cell|hole) [twoof 2 same]",
            f"({_STITCH}) not overlap",
            f"not +cell many ({_STITCH})",
            allows="stitch line hole visit end",
        ),
        rule(
            "Any two regions that share an edge are joined by the given number of stitches.",
            f"region touch ({_STITCH}) (#|count|+given) [twoof pair celledge] !different !intersect",
            allows="stitch line connected between outlined",
        ),
        remark(
            "That number stands beside the grid.",
            "(n|count stitch) +given [outside above below]",
            "n +tell [outside above below]",
        ),
        rule(
            "A number outside the grid counts the cells with a stitch in its row or column.",
            f"(cellcount|count +cell) ({_STITCH}) (row column|outside)",
            "count (hole !stitch|end) (row column|line|outside)",
            allows=f"{BESIDE} visit stitch",
        ),
    ),
    layers=(Amount("stitches", "stitch", (1, 2, 3)), Regions("regions"), LineCounts()),
)
