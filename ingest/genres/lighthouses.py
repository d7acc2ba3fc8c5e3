"""Lighthouses: numbers, often on black cells."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Blackened
from ingest.layers.numbers import Numbers
from ingest.statements import implied, remark, rule
from ingest.statements.shading import never_touch
from solvers.genres.lighthouses import Lighthouses

GENRE = Genre(
    Lighthouses,
    ("Lighthouses",),
    rules=(
        implied("Place ships of one cell.", "ship (+fill|+some) [empty white water size 1 once 1x1]"),
        remark("The numbers are lighthouses.", "+number lighthouse [shaded] !count"),
        never_touch("Ships").also(allows="lighthouse"),
        rule("No ship touches a lighthouse, not even at a corner.", "not touch lighthouse [ship diagonal] !orthogonal"),
        rule(
            "A number counts the ships in its row and column, whatever lies between.",
            "count ship (row column|orthogonal) [see lit lighthouse number]",
            "(anything between|+also behind) [ship lighthouse]",
            "(ship|lighthouse) not hide [see ship lighthouse]",
        ),
        implied(
            "Each ship is in the row or column of a lighthouse.",
            "ship (see|lit|line) atleast 1 [once lighthouse]",
            "+all ship (see|lit) lighthouse",
        ),
    ),
    layers=(Blackened("clues", "?"), Numbers("clues", "?", circles="some")),
    answering=Answering(thing="ship boat"),
)
