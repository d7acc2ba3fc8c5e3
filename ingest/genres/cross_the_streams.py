"""Cross the Streams: nonogram clues with question marks and asterisks."""

from ingest.genre import Genre
from ingest.genres import nonogram
from ingest.layers.outside import LineRuns
from ingest.statements import remark, rule
from ingest.statements.shading import CORNERS_DO_NOT_CONNECT, NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED
from solvers.genres.cross_the_streams import CrossTheStreams

GENRE = Genre(
    CrossTheStreams,
    ("Cross the Streams",),
    rules=(
        SHADE,
        SHADED_CONNECTED,
        CORNERS_DO_NOT_CONNECT,
        NO_SHADED_BLOCK,
        *nonogram.CLUES,
        rule(
            "A question mark is one run of any length.",
            "question (+single|once|unknown|replace) [once number size run shaded symbol count] !asterisk",
        ),
        rule(
            "An asterisk is any number of runs, perhaps none.",
            "asterisk (many|unknown count|unknown !one !size|replace !one !size) [may not 0 1]",
            allows="question run shaded symbol number size count",
        ),
        remark("There may be none.", "(may|+including) (not|0) +all", "may (none|0)"),
    ),
    layers=(LineRuns("?*"),),
)
