"""Hashi: numbers in circles, often without any lines."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import implied, remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.hashi import Hashi

_BRIDGE = "bridge|line|straight"
_THINGS = "bridge line white region circle number"

GENRE = Genre(
    Hashi,
    ("Hashi", "Hashiwokakero", "Bridges"),
    rules=(
        implied(
            "Join islands by straight bridges along the rows and columns.",
            f"({_BRIDGE}) (+fill|connected|between) [twoof pair 2 different] !not !count !atmost",
            f"({_BRIDGE}|connected|move) (orthogonal|straight) [only may pair twoof]",
            f"({_BRIDGE}) start end [different]",
            f"({_BRIDGE}) straight between",
            f"({_BRIDGE}) not (diagonal|turn)",
            allows=f"{_THINGS} straight orthogonal between run",
        ),
        implied(
            "Bridges cross neither bridges nor islands.",
            f"({_BRIDGE}) not (intersect|visit|overlap) [twoof]",
            allows=f"{_THINGS} run orthogonal",
        ),
        rule(
            "Two islands have at most two bridges between them.",
            f"({_BRIDGE}) (atmost|+maximum) (2|twoof) [may greatest]",
            f"({_BRIDGE}) (1|once) (2|double) [may]",
            allows=f"{_THINGS} pair twoof between connected same",
        ),
        rule(
            "All islands are connected.",
            "+all connected (white region|circle|+number) [once 1 may] !count !atmost",
            "(once|1) connected region",
            "+form connected region [once 1]",
            "(once|1) +network",
            allows=f"{_THINGS} run",
        ),
        rule(
            "A number counts the bridges at its island.",
            f"count ({_BRIDGE}) [sum distance]",
            allows=f"{_THINGS} connected touch start end attached",
        ),
        remark("The circles are the islands.", "circle white region [number] !count !not"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?", circles="always"),),
)
