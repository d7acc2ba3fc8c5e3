"""Snake Pit: numbers, circles and grey cells."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.layers.numbers import Numbers
from ingest.layers.tracks import Ice
from ingest.statements import implied, rule
from ingest.statements.loops import snake_body
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, DIVIDE, EQUAL_SIZES_APART, NUMBER_IS_SIZE
from solvers.genres.snake_pit import SnakePit

GENRE = Genre(
    SnakePit,
    ("Snake Pit",),
    rules=(
        DIVIDE.also("divide snake"),
        *snake_body("snake"),
        rule("A snake has at least two cells.", "snake twoof atleast [run]", "atleast (2|twoof) [size snake line]"),
        EQUAL_SIZES_APART.also(allows="snake"),
        NUMBER_IS_SIZE.also(allows="snake"),
        ANY_NUMBER_OF_CLUES.also("snake may many +number"),
        implied("A circle is an end of a snake.", "circle end [snake] !not"),
        implied("A grey cell is no end.", "(shaded|greyish) not end [snake]"),
    ),
    layers=(Numbers("givens"), Symbols("marks", {"end": ("white-circle", "O")}), Ice("marks", clue="body")),
)
