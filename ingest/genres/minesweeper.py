"""Minesweeper: numbers, and perhaps the number of mines."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.amounts import Amount
from ingest.layers.numbers import Numbers
from ingest.statements import implied, remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.minesweeper import Minesweeper

GENRE = Genre(
    Minesweeper,
    ("Minesweeper", "Mines"),
    rules=(
        implied(
            "Place mines in some cells.",
            "mine (+fill|+some|hidden) [empty white] !not",
            "atmost mine [may 1 once]",
            "atmost +one +cell",
        ),
        implied("No mine lies on a number.", "not mine +number", "+number safe", "mine (empty|unclued) [only]"),
        rule(
            "A number counts the mines in the cells that touch it, also at a corner.",
            "count mine (around|8|diagonal) [touch orthogonal number atmost]",
            "count mine touch !orthogonal",
        ),
        implied(
            "If the number of all mines is given, there are so many.",
            "# mine [hidden] !around !touch",
            "count mine (+given|+total) [outside above below] !around !touch",
        ),
        remark("The number of all mines need not be given.", "count mine (not +given|unknown)"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Amount("mines", "mine"), Numbers("clues", "?")),
    answering=Answering(thing="mine bomb"),
)
