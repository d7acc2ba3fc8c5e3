"""Thermometers: thermometers, and counts beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers import paths
from ingest.layers.outside import LineCounts
from ingest.statements import remark, rule
from ingest.statements.lines import counted_in_lines
from ingest.statements.shading import SHADE
from solvers.genres.thermometers import Thermometers

GENRE = Genre(
    Thermometers,
    ("Thermometers",),
    rules=(
        SHADE.also("thermometer (+fill|shaded) [mercury]"),
        rule(
            "A thermometer is filled from its bulb, without gaps.",
            "(start|+from|+at) bulb !end !towards",
            allows="thermometer mercury shaded rounded",
        ),
        remark(
            "Its filled cells follow each other.",
            "not (empty|separated) [towards end] !bulb",
            "towards (end|above) !bulb",
        ),
        remark("It may stay empty, or be filled in part or wholly.", "thermometer may empty [partly shaded]"),
        counted_in_lines("shaded cells").also("(count|cellcount) mercury (row column|line|outside)"),
    ),
    layers=(paths.Thermometers("thermometers", packed=True), LineCounts()),
)
