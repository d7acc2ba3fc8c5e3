"""Canal View: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED
from solvers.genres.canal_view import CanalView

GENRE = Genre(
    CanalView,
    ("Canal View",),
    rules=(
        SHADE,
        CLUES_UNSHADED,
        SHADED_CONNECTED.also("once connected canal", allows="canal"),
        NO_SHADED_BLOCK,
        rule(
            "A number counts the shaded cells in the straight runs that start beside it.",
            "count shaded orthogonal not empty",
            "(count|cellcount) shaded see",
            "(count|cellcount|size) shaded (consecutive|connected|run) (orthogonal|line|row column)",
            allows="straight line orthogonal row column 4 sum touch start",
        ),
        remark("The view ends at an unshaded cell or at the frame.", "until white [first see border celledge]"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
