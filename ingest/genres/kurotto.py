"""Kurotto: numbers, usually in circles, and empty circles."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, SHADE
from solvers.genres.kurotto import Kurotto

GENRE = Genre(
    Kurotto,
    ("Kurotto",),
    rules=(
        SHADE.also("shaded +some not circle", "shaded empty"),
        CLUES_UNSHADED,
        rule(
            "A number is the total size of the shaded groups that share an edge with its cell.",
            "(size|count +cellwise +total|count +cellwise +all) (region|connected) touch [sum circle number shaded]",
            "+number +exactly +that",
        ),
        remark(
            "Shaded cells that share an edge form a group.",
            "(shaded|colour) (touch|connected) region [same] !all !once",
            "divide region +grid",
        ),
        QUESTION_IS_ANY_NUMBER.also("question may 0 [many number]"),
    ),
    layers=(Numbers("clues", "?", circles="always"),),
)
