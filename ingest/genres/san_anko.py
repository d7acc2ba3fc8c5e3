"""San-Anko: black cells, most with a number."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.statements import implied, rule
from ingest.statements.numbers import SUM_BESIDE
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.san_anko import SanAnko

GENRE = Genre(
    SanAnko,
    ("San-Anko",),
    rules=(
        implied(
            "Write a number from 1 to 3 into some white cells.",
            "+fill (+number|+range) [empty white]",
            "+fill between 1 3 [number empty white]",
            "+fill 1 2 3 [number empty white]",
            "+cell may empty",
        ),
        rule(
            "The numbers form connected groups of three equal ones.",
            "(3|triomino) (region|connected|triomino) [same]",
            allows="number region connected size",
        ),
        implied("The numbers of a group are equal.", "(region|triomino) same +number", "touch +number same"),
        implied(
            "Groups share no edge.", "(region|triomino) not touch [different twoof]", "different +number not touch"
        ),
        SUM_BESIDE,
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Blackened("clues", numbered=True),),
)
