"""Nurikabe Loop: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_AVOIDS_CLUES, LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.nurikabe_loop import NurikabeLoop

GENRE = Genre(
    NurikabeLoop,
    ("Nurikabe Loop", "Nuriloop"),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_AVOIDS_CLUES,
        LOOP_MAY_SKIP_CELLS,
        rule(
            "Each connected area of cells off the loop holds one number.",
            "region once +number (not visit|not loop|empty|)",
            allows="orthogonal connected loop white",
        ),
        remark(
            "The cells off the loop form areas.", "region (not visit|not loop|empty) [orthogonal connected white loop]"
        ),
        rule("That number is the area's size.", "size [same]", "count +cell region", allows="region"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
