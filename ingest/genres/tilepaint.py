"""Tilepaint: regions, and counts beside the rows and columns."""

from ingest.genre import Genre
from ingest.layers.outside import LineCounts
from ingest.layers.regions import Regions
from ingest.statements.lines import counted_in_lines
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from ingest.statements.shading import SHADE, WHOLE_REGIONS
from solvers.genres.tilepaint import Tilepaint

GENRE = Genre(
    Tilepaint,
    ("Tilepaint",),
    rules=(
        SHADE.also("shaded +some region [outlined]"),
        BOXES_ARE_OUTLINED,
        WHOLE_REGIONS.also(
            "not shaded +part [region]",
        ),
        counted_in_lines("shaded cells"),
    ),
    layers=(Regions("regions"), LineCounts(boxed=True)),
)
