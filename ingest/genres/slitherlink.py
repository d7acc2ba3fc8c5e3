"""Slitherlink: digits among dots or dashes."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_ON_EDGES
from solvers.genres.slitherlink import Slitherlink

GENRE = Genre(
    Slitherlink,
    ("Slitherlink", "Fences", "Loopy", "Loop the Loop", "Takegaki"),
    rules=(
        LOOP_ON_EDGES,
        LOOP_IS_SIMPLE,
        remark("The loop need not visit every dot.", "may +all dot [loop line touch visit]"),
        rule(
            "A number counts the edges of its cell that the loop uses.",
            "count (celledge|line around|gridline loop) [4 outlined loop line visit around touch number run gridline]",
        ),
    ),
    layers=(Numbers("clues"),),
)
