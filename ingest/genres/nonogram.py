"""Nonogram: lists of numbers beside the rows and columns, sometimes in boxes."""

from ingest.genre import Genre
from ingest.layers.outside import LineRuns
from ingest.statements import remark
from ingest.statements.lines import runs_in_lines
from ingest.statements.shading import SHADE
from solvers.genres.nonogram import Nonogram

CLUES = (
    *runs_in_lines("shaded", "unshaded|empty"),
    remark("Every fifth line is thicker.", "5 +cell (line|border) [divide gridline aside]"),
)

GENRE = Genre(
    Nonogram,
    ("Nonogram", "Paint by Numbers", "Picross", "Griddler", "Hanjie", "Japanese Crossword", "Pattern"),
    rules=(SHADE.also("colour +cell", allows="picture image unknown"), *CLUES),
    layers=(LineRuns(),),
)
