"""Nanro: regions and givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED, NUMBER_SOME, NUMBERS_CONNECTED
from solvers.genres.nanro import Nanro

GENRE = Genre(
    Nanro,
    ("Nanro",),
    rules=(
        NUMBER_SOME,
        NUMBERS_CONNECTED,
        rule("No 2x2 block is entirely numbered.", "not 2x2 [number region 4] !empty", "2x2 +all empty [atleast 1]"),
        implied("Each region has a number.", "region atleast (1|once) [number outlined]", "not region empty"),
        rule(
            "A number counts the numbered cells of its region.",
            "count region (+number|+marked|+fill) [outlined same]",
        ),
        remark(
            "So the numbers of a region are equal.", "+all region same +number [outlined] !touch !border !different"
        ),
        rule(
            "Equal numbers do not meet across a border.",
            "touch different (border|region) !diagonal !same",
            "touch same not different region !diagonal",
            allows="number outlined twoof celledge",
        ),
        BOXES_ARE_OUTLINED,
    ),
    layers=(Regions("regions"), Numbers("givens")),
)
