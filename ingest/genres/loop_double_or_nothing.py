"""Loop (Double or Nothing): crosses."""

from ingest.genres import loop
from ingest.keys.notation import Answering
from ingest.layers.cells import Pictures
from ingest.statements import rule
from ingest.statements.loops import LOOP_VISITS_ALL
from solvers.genres.loop_double_or_nothing import LoopDoubleOrNothing

GENRE = loop.GENRE.variant(
    LoopDoubleOrNothing,
    ("Loop (Double or Nothing)", "Double or Nothing"),
    rules=(
        rule("Draw two closed loops.", "2 loop", allows="closed centre visit orthogonal line move touch connected"),
        rule(
            "A cell with a cross may be left out by both loops.",
            "not (visit|loop) (cross|positive) [loop visit] !turn !once !intersect",
            "not move (cross|positive) !turn !intersect",
            "(cross|positive) empty (may|+either)",
        ),
        rule(
            "If one does, both go straight over each other there.",
            "(cross|positive) (both|twoof loop) [straight intersect]",
            "intersect not turn",
            "straight intersect",
            "loop straight",
            "loop intersect (cross|positive)",
            "+some +cell (cross|positive)",
            allows="loop visit twoof 2 move",
        ),
        rule(
            "Every other cell is on exactly one loop.",
            "(+cell|+of) once (loop|visit) [white empty twoof]",
            "not (cross|positive) once (loop|visit)",
            "empty (+other|white)",
            replaces=(LOOP_VISITS_ALL,),
        ),
    ),
    answering=Answering(),
    layers=(Pictures("crosses", "+", ("plus", "+", "X")),),
)
