"""Group Sums: numbers on vertices and edges."""

from ingest.genre import Variant
from ingest.layers.layer import Stated
from ingest.layers.on_lines import EDGES, VERTICES, LineWriting
from ingest.statements import option, rule
from ingest.statements.marks import FOUR
from solvers.variants.group_sums import GroupSums

DIFFERENT = option("The numbers of one sum differ.", "sum different", allows="number")

VARIANT = Variant(
    GroupSums,
    ("Group Sums", "Group Sum"),
    rules=(
        rule(
            "A number on a vertex or an edge is the sum of the cells that it touches.",
            "sum (vertex|circle) [2 3]",
            allows=f"{FOUR} celledge between",
        ),
        DIFFERENT,
    ),
    layers=(LineWriting(VERTICES + EDGES), Stated("distinct", DIFFERENT)),
)
