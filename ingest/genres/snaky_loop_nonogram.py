"""Snaky Loop (Nonogram): lists of numbers that count empty cells."""

from ingest.genre import Genre
from ingest.layers.outside import LineRuns
from ingest.statements import implied
from ingest.statements.lines import runs_in_lines
from ingest.statements.loops import snake_body
from solvers.genres.snaky_loop_nonogram import SnakyLoopNonogram

GENRE = Genre(
    SnakyLoopNonogram,
    ("Snaky Loop (Nonogram)",),
    rules=(
        *snake_body("loop"),
        implied(
            "The loop is closed and has more than four cells.",
            "closed [loop snake]",
            "snake (bite|bitten|not) end",
            "greater (2x2|4) [loop snake]",
            "more 4 +cell [loop snake visit]",
            "atleast 5 +cell [loop snake visit]",
        ),
        *runs_in_lines("empty|white|not snake|not loop", "snake|loop|shaded"),
    ),
    layers=(LineRuns(),),
    is_variant=True,
)
