"""Rail Pool: regions with sets of numbers, and black cells."""

from ingest.genre import Genre
from ingest.genres import loop
from ingest.layers.blocked import Blackened
from ingest.layers.numbers import DigitSets
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.rail_pool import RailPool

LENGTHS = rule(
    "A region's numbers are all the different lengths of the stretches that have a cell in it.",
    "+number size (run|straight) [different straight outlined]",
    "(+number|size) atleast [size run once celledge]",
    "+number size region !count !atleast !once",
    "size may repeat",
    "not +other size",
    "+number not repeat region !size",
    allows="region line loop visit overlap bank",
)

GENRE = Genre(
    RailPool,
    ("Rail Pool",),
    rules=(
        *loop.GENRE.statements,
        implied(
            "A stretch is a straight part of the loop from one turn to the next.",
            "straight !start !end",
            "straight turn [twoof 2 consecutive start end after between]",
            "(size|+measured) (turn|centre) [distance count twoof 2 between end run outside region]",
            "(run|straight) region (visit|+belong) [atleast 1 number]",
            allows="loop line",
        ),
        BOXES_ARE_OUTLINED.also("region +contain +number [bank]"),
        LENGTHS,
        QUESTION_IS_ANY_NUMBER.also("question not +given (+number|size) [replace region]", allows="different extra"),
    ),
    layers=(Blackened("blocked"), Regions("regions", gaps="blocked"), DigitSets("clues")),
)
