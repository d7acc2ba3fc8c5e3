"""Four Winds: numbers, and perhaps black cells."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Blackened
from ingest.layers.plates import PlatedNumbers
from ingest.statements import implied, remark, rule
from ingest.statements.rays import ALONG_THE_GRID, LINE, NUMBER_IS_NOT_COUNTED
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.four_winds import FourWinds

_NAMES = LINE.replace("|", " ")

GENRE = Genre(
    FourWinds,
    ("Four Winds", "Eminent Domain", "Lichtstrahl", "Line Game"),
    rules=(
        implied(
            "Draw straight rays from the numbers, along their rows and columns.",
            f"({LINE}) (+fill|+from|start|point) [atleast 1 empty shaded] !not !size !count !all !including",
            f"({LINE}) (+from|start) +number [atleast 1 shaded] !not !size !count !including",
            f"({LINE}) (orthogonal|straight|4) [only may] !size !count",
            f"({LINE}) connected centre",
            f"({LINE}) not (turn|branch|diagonal)",
            allows=f"{_NAMES} {ALONG_THE_GRID} celledge touch circle row column number",
        ),
        implied(
            "Each empty cell is covered by exactly one ray.",
            f"+all (empty|white|+cell) ({LINE}|visit|+used) [once 1] !size !count !some !from",
            "+all (empty|white) connected +number [once 1]",
            f"({LINE}) not (intersect|overlap|visit) [shaded circle number]",
            "not empty +cell",
            allows=f"{_NAMES} visit",
        ),
        rule(
            "A number is the total length of its rays.",
            f"size ({LINE}) [sum once] !including",
            f"(count|cellcount) +cell ({LINE}) [sum empty white] !including",
            allows=f"{_NAMES} number start visit celledge touch connected circle shaded",
        ),
        NUMBER_IS_NOT_COUNTED,
        remark("The heads of the arrows may be left out.", "may +arrowhead", "may arrow end"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(PlatedNumbers("clues"), Blackened("blocked")),
    answering=Answering("dots", measure="clue"),
)
