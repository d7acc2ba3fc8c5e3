"""Masyu: black and white circles."""

from ingest.genre import Genre
from ingest.layers.cells import Circles
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from solvers.genres.masyu import Masyu

_ON_CIRCLE = "loop circle visit move line"

GENRE = Genre(
    Masyu,
    ("Masyu", "Pearl", "Pearl Necklace"),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        rule(
            "The loop visits every circle.",
            "+all circle (visit|loop) [twocolour] !inside !straight !turn",
            "+all circle (white shaded|shaded white) visit !some !any",
            allows="orthogonal loop closed nonintersecting line centre",
        ),
        LOOP_MAY_SKIP_CELLS,
        remark("Blackened cells are no part of the grid.", "shaded +cell not (loop|visit) [loop] !circle"),
        rule(
            "It goes straight through a white circle.",
            "white straight !touch !before !after",
            "white not turn !touch !before !after",
            allows=_ON_CIRCLE,
        ),
        rule(
            "It turns in at least one of the cells next to a white circle.",
            "white turn (touch|side|before after) [atleast 1 twoof]",
            "white turn (touch|before after) +or both",
            allows=_ON_CIRCLE,
        ),
        rule("It turns on a black circle.", "shaded turn !touch !before !after !side", allows=_ON_CIRCLE),
        rule(
            "It goes straight through both cells next to a black circle.",
            "shaded (straight|not turn) (touch|both|side|before after) [both 2 after] !atleast !one",
            "shaded straight (atleast +one|atleast 2|2) +cell (both|+each) [touch more]",
            allows=_ON_CIRCLE,
        ),
    ),
    layers=(Circles("circles"),),
)
