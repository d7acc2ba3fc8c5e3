"""Magnets (Double Length): plates of four cells, with answer dots in the middle of a half."""

from ingest.genres import magnets
from ingest.layers.outside import PoleCounts
from ingest.layers.regions import Regions
from ingest.statements import implied, rule
from solvers.genres.magnets_double_length import MagnetsDoubleLength

GENRE = magnets.GENRE.variant(
    MagnetsDoubleLength,
    ("Magnets (Double Length)",),
    rules=(
        rule(
            "A plate is a straight line of four cells, and each pole covers two of them.",
            "(plate|region) (2 domino|4 +cell|1x4|4x1) [straight line connected end divide rectangle 2 domino]",
            "divide region",
            "(pole|half) (domino|2 +cell) [end positive negative]",
            "domino twice size",
            "only border",
            "atmost +one symbol domino",
            replaces=(magnets.PLATES,),
        ),
        rule(
            "The numbers outside the grid count the poles of each sign in a row or column, not their cells.",
            *(f"{wording} !cellwise" for wording in magnets.COUNTS.wordings),
            allows=magnets.COUNTS.allows,
            replaces=(magnets.COUNTS,),
        ),
        implied(
            "A pole counts once in every line that it touches.",
            "(count|span) (both|+all|once) (row|column|line) (domino|pole|symbol) [once 2 span visit touch] !outside",
        ),
    ),
    layers=(PoleCounts(), Regions("regions", gaps=True, dotted=True)),
)
