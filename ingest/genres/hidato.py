"""Hidato: givens, and perhaps black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.labyrinths import PathNumbers
from ingest.statements import implied, remark
from ingest.statements.numbers import STEPS_TOUCH
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.hidato import Hidato

GENRE = Genre(
    Hidato,
    ("Hidato", "Hidoku", "Number Snake"),
    rules=(
        implied(
            "Write the numbers from 1 to N into the white cells, once each, where N is the number of these cells.",
            "+fill (+number|+range|+grid) [once n different white empty]",
            "(+range|+number) once [n white]",
            "+range [n white empty]",
            "n count [white]",
        ),
        STEPS_TOUCH,
        remark("Consecutive numbers differ by one.", "+number difference (1|once) !touch"),
        remark(
            "The last number is shown.",
            "n +given [circle outside]",
            "(first last|1 n|least greatest|1 greatest) (circle|+given) [number]",
        ),
        remark("The path may be drawn instead.", "+credit +enough +either [number line]"),
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Blackened("blocked"), PathNumbers("givens")),
)
