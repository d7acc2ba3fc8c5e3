"""Inshi no Heya: regions with a number."""

from ingest.genre import Genre
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED, COLUMNS, FILL, ROWS
from solvers.genres.inshi_no_heya import InshiNoHeya

GENRE = Genre(
    InshiNoHeya,
    ("Inshi no Heya", "Factor Rooms"),
    rules=(
        FILL,
        ROWS,
        COLUMNS,
        BOXES_ARE_OUTLINED.also(allows="cage"),
        rule("A region's clue is the product of its numbers.", "product region [outlined number less vertex]"),
    ),
    layers=(Regions("regions"), CageClues("clues", operators=False)),
)
