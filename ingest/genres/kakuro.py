"""Kakuro: clue cells with a diagonal, the across sum above it and the down sum below."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import SplitSums
from ingest.statements import implied, remark, rule
from solvers.genres.kakuro import Kakuro

GENRE = Genre(
    Kakuro,
    ("Kakuro", "Cross Sums"),
    rules=(
        implied(
            "Write a digit from 1 to 9 in every white cell.",
            "(+fill +number|+fill +cell|+fill +grid|+onetonine) [white empty once onetonine]",
        ),
        rule(
            "The digits of a run across or down add up to its clue.",
            "sum (run|orthogonal|consecutive) [orthogonal horizontal vertical left above shaded triangle]",
            "sum (above|right) diagonal (right|horizontal) !below",
            "sum below diagonal (below|vertical) [left] !right",
            "sum (right|horizontal) [left above]",
            "above diagonal (right|horizontal) !below",
            "below (vertical|below) run [diagonal left] !right",
            "sum (below|vertical) [above]",
            allows="number run white empty consecutive connected row column shaded triangle start end touch see",
        ),
        remark("A run ends at a black cell.", "not see shaded [number]", "run until shaded [white consecutive]"),
        rule(
            "No digit repeats within a run.",
            "different (run|sum) [number line orthogonal consecutive white connected]",
            "(run|sum) (atmost once|not more once|only once)",
        ),
    ),
    layers=(SplitSums("blocked", "across", "down"),),
    answering=Answering("dots"),
)
