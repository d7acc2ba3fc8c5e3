"""Kropki: black and white dots on edges."""

from ingest.genre import Variant
from ingest.layers.cells import COLOURS
from ingest.layers.layer import Stated
from ingest.layers.on_lines import EDGES, LineSigns
from ingest.statements import remark, rule
from ingest.statements.marks import PAIR, some_given
from solvers.variants.kropki import KropkiDots

WHITE_DOTS = rule(
    "A white dot joins consecutive numbers.",
    "white consecutive",
    "white difference +one",
    "white +one (more|greater|less)",
    allows=PAIR,
)
BLACK_DOTS = rule(
    "A black dot joins a number and its double.",
    "shaded (double|half) [size greater twoof]",
    "shaded (quotient|factor) 2 [1 twoof]",
    allows=PAIR,
)
ONE_AND_TWO = remark(
    "The dot between 1 and 2 may have either colour.",
    "+one 2 (twocolour|colour|+either dot) [may both once]",
    "may +consistent",
    allows=PAIR,
)
ALL_DOTS = rule(
    "All possible dots are given.",
    "+all dot (+given|+marked)",
    "not (dot|+marked) not [twocolour white shaded may consecutive double half difference quotient 1 2 twoof]",
    "(absence|empty|unknown) not [white shaded consecutive double half difference quotient 1 2 twoof]",
    allows=PAIR,
)
DOTS = (WHITE_DOTS, BLACK_DOTS, ONE_AND_TWO, ALL_DOTS)
SOME_DOTS = some_given(ALL_DOTS, "dot", "(consecutive|double)")

VARIANT = Variant(
    KropkiDots,
    ("Kropki",),
    rules=(*DOTS, SOME_DOTS),
    layers=(LineSigns(EDGES, COLOURS), Stated("complete", SOME_DOTS, means=False)),
)
