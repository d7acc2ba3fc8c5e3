"""Skyscrapers (Double): drawn as Skyscrapers."""

from ingest.genres import skyscrapers
from ingest.layers.legends import PlainRange
from ingest.layers.numbers import Givens
from ingest.layers.outside import SideClues
from ingest.statements import rule
from ingest.statements.numbers import COLUMNS, ROWS
from solvers.genres.skyscrapers_double import SkyscrapersDouble

GENRE = skyscrapers.GENRE.variant(
    SkyscrapersDouble,
    ("Skyscrapers (Double)",),
    rules=(
        rule(
            "Each height appears twice in every row and column, so N is half the width of the grid.",
            "2 (row column|line) [number range height building] !half",
            "half (size|count) [n 1 range row column height]",
            replaces=(ROWS, COLUMNS),
        ),
        rule(
            "A building also hides those of its own height.",
            "less hidden greater same",
            "hide less same",
            "hide same",
            "not see greater same before",
            "not see before greater same",
            "hidden same",
            "greater same hide less",
            "see strictly greater [only before]",
            allows="building see hidden height number",
        ),
    ),
    layers=(PlainRange(times=2), Givens("givens"), SideClues()),
)
