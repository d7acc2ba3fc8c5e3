"""Walls: numbers, which often stand on black cells or in outlines."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.plates import PlatedNumbers
from ingest.statements import implied, remark, rule
from ingest.statements.rays import LINE, NUMBER_IS_NOT_COUNTED
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.walls import Walls

_NAMES = LINE.replace("|", " ")

GENRE = Genre(
    Walls,
    ("Walls",),
    rules=(
        rule(
            "Put a horizontal or a vertical line in each empty cell.",
            f"({LINE}) (orthogonal|horizontal vertical) (+all|+fill) [empty white once 1] !size !count !some !from",
            f"({LINE}) orthogonal +entirely size [height white empty once 1] !number !sum",
            allows=f"{_NAMES} straight centre visit",
        ),
        remark(
            "A line joins the middles of two opposite sides.",
            "(connected|visit|+from) (centre|+opposite) celledge [2 twoof different]",
            allows=f"{_NAMES} centre",
        ),
        rule(
            "A number is the total length of the lines that end at its cell.",
            f"size ({LINE}) (+from|connected|touch|end|start) [sum] !including",
            f"(count|cellcount) +cell ({LINE}) (+from|connected|touch|end|start) [sum] !including",
            allows=f"{_NAMES} number visit celledge circle shaded straight orthogonal 4",
        ),
        implied("No line lies on a number or a black cell.", f"({LINE}) not (visit|intersect) (+number|shaded)"),
        remark("A line need not end at a number.", f"({LINE}) may (connected|touch|end|start) [number shaded]"),
        NUMBER_IS_NOT_COUNTED,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(PlatedNumbers("clues"), Blackened("blocked")),
)
