"""Mid-Loop: dots on centres and edges."""

from ingest.genre import Genre
from ingest.layers.dots import Dots
from ingest.statements import implied, rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from solvers.genres.mid_loop import MidLoop

GENRE = Genre(
    MidLoop,
    ("Mid-Loop",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_MAY_SKIP_CELLS,
        implied(
            "The loop passes through every dot.",
            "+all dot (visit|loop) [shaded straight]",
            allows="loop closed nonintersecting line centre",
        ),
        rule(
            "A dot is the middle of the straight segment that it lies on.",
            "dot centre run [shaded straight]",
            "dot same (size|distance) [shaded straight both twoof turn]",
            allows="loop line run visit",
        ),
    ),
    layers=(Dots("dots"),),
)
