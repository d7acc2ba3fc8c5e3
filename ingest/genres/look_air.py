"""Look-Air: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_MAY_BE_SHADED, SHADE, SHADED_SQUARES
from solvers.genres.look_air import LookAir

GENRE = Genre(
    LookAir,
    ("Look-Air",),
    rules=(
        SHADE,
        SHADED_SQUARES,
        rule(
            "Two squares of one size do not see each other along a row or column.",
            "same size not (see|face) [twoof 2]",
            allows="shaded region row column line straight orthogonal",
        ),
        remark("They would if only unshaded cells lay between them.", "only white between", "not shaded between"),
        rule(
            "A number counts the shaded cells among its own and those that share an edge with it.",
            "count shaded positive shape [4]",
            "(count|cellcount) shaded (+own|+itself) (touch|orthogonal) [4 5] !diagonal",
            allows="celledge",
        ),
        CLUES_MAY_BE_SHADED,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
