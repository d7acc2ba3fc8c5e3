"""Reflect Link: crosses, and black triangles with or without a number."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.layers.tracks import Mirrors
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from ingest.statements.paths import CROSSINGS_ARE_STRAIGHT
from solvers.genres.reflect_link import ReflectLink

GENRE = Genre(
    ReflectLink,
    ("Reflect Link",),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_MAY_SKIP_CELLS,
        rule(
            "The loop crosses itself at every cross, and nowhere else.",
            "not +other intersect",
            "intersect (cross|positive|+marked) [only]",
            "not (+else|+elsewhere|white) [intersect]",
            allows="loop line",
        ),
        CROSSINGS_ARE_STRAIGHT,
        rule(
            "Each triangle reflects the loop.",
            "triangle (reflect|bounce|turn|visit) [diagonal right angle 90 degree]",
            "(reflect|bounce) [diagonal right angle 90 degree]",
            allows="loop line visit",
        ),
        rule(
            "A number counts its cell and those of the two straight arms.",
            "(count|cellcount|size) (straight|run|line) [triangle sum twoof 2 both]",
            allows="loop visit run line celledge",
        ),
        remark("The triangle's cell counts once.", "(count|+also) triangle [once]"),
    ),
    layers=(Symbols("crosses", {"+": ("plus", "+")}), Mirrors("triangles")),
)
