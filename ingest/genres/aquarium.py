"""Aquarium: walls, and counts beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers.layer import Stated
from ingest.layers.outside import LineCounts
from ingest.layers.regions import GivenBorders
from ingest.statements import implied, option, remark, rule
from ingest.statements.lines import counted_in_lines
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.aquarium import Aquarium

_ONE_LEVEL = option(
    "All the water of a region has one level, even where it is not connected.",
    "region shaded same (level|height) !connected",
    "region row (twocolour|shaded empty|+all shaded) [same]",
)

GENRE = Genre(
    Aquarium,
    ("Aquarium", "Aquaria"),
    rules=(
        implied("Fill some cells with water.", "shaded (+fill|+some) !number !all"),
        BOXES_ARE_OUTLINED.also("(line|border) (wall|tank|aquarium|container)", allows="tank aquarium container"),
        rule(
            "Water sinks, and spreads sideways up to a wall.",
            "shaded (settle|sink|fall|flow|gravity) [below downwards]",
            "not above empty [touch]",
            "shaded below +also shaded",
            "+fill below above",
            allows="shaded region tank aquarium wall",
        ),
        remark("Only a wall holds water back.", "except (wall|border) (divide|separated|between)"),
        rule("Connected water has one level.", "connected shaded same (level|height) [size]", allows="region body"),
        _ONE_LEVEL,
        counted_in_lines("shaded cells"),
    ),
    layers=(LineCounts(), GivenBorders("right", "below"), Stated("by_region", _ONE_LEVEL)),
)
