"""Dosun-Fuwari: regions and black cells."""

from ingest.genre import Genre
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.genres.dosun_fuwari import DosunFuwari

_THINGS = "balloon iron circle weight object"

GENRE = Genre(
    DosunFuwari,
    ("Dosun-Fuwari",),
    rules=(
        rule(
            "Each region has one balloon and one iron ball.",
            "region balloon weight [twoof different white outlined]",
            "region once balloon (iron|circle|weight) [white shaded]",
            allows=_THINGS,
        ),
        implied("A white cell holds at most one of them.", "atmost (once|1) +cell", "not shaded +cell", allows=_THINGS),
        rule(
            "A balloon hangs under the frame, a black cell or a balloon.",
            "above balloon (shaded|border) [second]",
            "balloon (below|float|rise) [above row shaded border]",
            allows="balloon touch",
        ),
        rule(
            "An iron ball rests on the frame, a black cell or an iron ball.",
            "below (iron|weight) (shaded|border) [second]",
            "(iron|weight) (above|sink|fall) [below row shaded border]",
            allows="iron circle weight touch",
        ),
        BOXES_ARE_OUTLINED,
        remark(
            "The borders of regions hold nothing up.",
            "border not +hold",
        ),
    ),
    layers=(Regions("regions", gaps=True),),
)
