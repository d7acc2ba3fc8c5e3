"""Kurochute: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, SCATTERED
from solvers.genres.kurochute import Kurochute

GENRE = Genre(
    Kurochute,
    ("Kurochute", "Kuroshute", "Kuroshuto"),
    rules=(
        *SCATTERED,
        CLUES_UNSHADED,
        rule(
            "Exactly one shaded cell lies as far from a number as it says, in its row or column.",
            "once shaded n [wrong distance]",
            "once move shaded [count]",
            "once shaded distance [n count]",
            allows="number move row column line straight orthogonal",
        ),
        remark("That number may be called N.", "+all +number n"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
