"""Arrow Flow: numbers, and perhaps black cells."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.plates import PlatedNumbers
from ingest.statements import implied, rule
from ingest.statements.rays import arrow_in_each_cell
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.arrow_flow import ArrowFlow

_LEADS = "+lead|reach|end|arrive|flow"

GENRE = Genre(
    ArrowFlow,
    ("Arrow Flow",),
    rules=(
        arrow_in_each_cell("4|orthogonal"),
        rule(
            "Arrows in cells that share an edge differ.",
            "not same (touch|orthogonal) [point]",
            allows="arrow celledge twoof",
        ),
        implied(
            "The arrows lead from each cell to a number.",
            f"(+follow|{_LEADS}) (+number|start|arrow) [may] !count !not",
            "start arrow",
            "arrow not (loop|outside|rim|shaded) [point closed]",
            allows="arrow line start number empty circle",
        ),
        rule(
            "A number counts the arrows that lead to it.",
            f"(count|cellcount) (arrow|+cell) ({_LEADS}) [sum]",
            allows="arrow number line circle",
        ),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(PlatedNumbers("clues"), Blackened("blocked")),
)
