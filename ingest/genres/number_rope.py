"""Number Rope: black cells, most with a number, and lines."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.paths import Lines
from ingest.statements import implied, rule
from ingest.statements.numbers import SUM_BESIDE
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from ingest.statements.shapes import LINES_ARE_DRAWN
from solvers.genres.number_rope import NumberRope

GENRE = Genre(
    NumberRope,
    ("Number Rope",),
    rules=(
        implied(
            "Write a digit from 1 to 9 in every white cell.",
            "(+fill +number|+fill +cell|+onetonine) [white empty onetonine] !some",
            "+fill between 1 9 [number white empty] !some",
        ),
        rule("Equal numbers share no edge.", "same not touch", "touch different", allows="number twoof celledge"),
        rule(
            "The numbers along a rope count up by one, from either end.",
            "(line|+rope) (consecutive|increase) [1 once decrease]",
            "(line|+rope) (1|once) greater before",
            "(1|once) greater before",
            "(line|+rope) (run|order) !not",
            allows="number run order shaded consecutive increase end start touch",
        ),
        LINES_ARE_DRAWN,
        SUM_BESIDE,
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Lines("ropes"), Blackened("clues", numbered=True)),
)
