"""Snake: counts outside; ends, diamonds and crosses inside."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.layers.cells import CIRCLES, Symbols
from ingest.layers.outside import LineCounts
from ingest.statements import implied
from ingest.statements.lines import counted_in_lines
from ingest.statements.loops import snake_body
from solvers.genres.snake import Snake

MARKS = (
    Symbols("marks", {"end": ("square", "frame", *CIRCLES, "O", "H", "T"), "body": ("diamond",), "x": ("cross", "X")}),
    Blackened("marks", "end"),
)

GENRE = Genre(
    Snake,
    ("Snake",),
    rules=(
        *snake_body("snake"),
        counted_in_lines("snake cells").also("count (shaded|visit) (row column|line|outside)"),
        implied(
            "A rounded square is an end of the snake.",
            "end (square|circle|+given|+marked) [rounded shaded start 2 both may snake]",
        ),
        implied("A diamond is on the snake.", "diamond (snake|visit|shaded|+on) [end]"),
        implied("A cross is not on the snake.", "cross (not|empty|white|+off) [snake visit]"),
    ),
    layers=(*MARKS, LineCounts()),
)
