"""Double Choco: grey cells and numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.groups import GreyCells
from ingest.layers.numbers import Numbers
from ingest.statements import rule
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, DIVIDE, QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import TURNED_SHAPES_ARE_EQUAL
from solvers.genres.double_choco import DoubleChoco

GENRE = Genre(
    DoubleChoco,
    ("Double Choco",),
    rules=(
        DIVIDE,
        rule(
            "Each region has one white and one grey part.",
            "(region|+contain) (white shaded|shaded white) !same !shape !count",
            "region 2 +part",
            allows="once 1 connected touch pair",
        ),
        rule(
            "The two parts have the same shape.",
            "same shape [white shaded 2 twoof both pair size]",
            "shape (white shaded|shaded white) +tell",
            allows="region property half connected",
        ),
        TURNED_SHAPES_ARE_EQUAL.also(allows="shape region"),
        rule(
            "A number is the size of one part.",
            "+number (count|cellcount|size) (white shaded|shaded white|colour|half|+part|once|twocolour) [same]",
            "+number size once shaded",
            allows="region shape visit",
        ),
        ANY_NUMBER_OF_CLUES,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(GreyCells("grey"), Numbers("clues", "?")),
    answering=Answering("runs"),
)
