"""Araf: numbers, bare or in circles."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import DIVIDE, QUESTION_IS_ANY_NUMBER, each_holds
from solvers.genres.araf import Araf

GENRE = Genre(
    Araf,
    ("Araf",),
    rules=(
        DIVIDE,
        each_holds("Each region holds exactly two numbers.", "2|twoof|pair", "+number|circle"),
        rule(
            "A region's size lies strictly between its two numbers.",
            "(size|count) between !or",
            "region +contain between +number !or",
            "(size|cellcount) (greater less|less greater) [once 1]",
            allows="region number circle strictly exclusive only 2 twoof both",
        ),
        remark("The size equals neither number.", "(size|cellcount) not (same|+tell) [region 2 twoof both]"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?", circles="always"),),
    answering=Answering("runs"),
)
