"""Yin Yang (matryoshka): tinted or outlined rectangles, which may nest and overlap."""

from ingest.genres import yin_yang
from ingest.layers.highlights import Rectangles
from ingest.statements import implied, remark, rule
from solvers.genres.yin_yang_matryoshka import YinYangMatryoshka

GENRE = yin_yang.GENRE.variant(
    YinYangMatryoshka,
    ("Yin Yang (matryoshka)",),
    rules=(
        implied("Some rectangles are highlighted.", "rectangle (highlighted|+marked|outlined|overlap) [may]"),
        rule(
            "Each rectangle obeys the same rules by itself.",
            "(rectangle|region) (+rules|+valid|+puzzle) [same highlighted outlined only separated] !outside",
            "rectangle except outside",
            "rectangle (both|+each) colour connected [only highlighted] !outside",
            "rectangle (shaded|white) connected [circle highlighted]",
        ),
        remark("An overlap is no rectangle of its own.", "overlap not rectangle [twoof count]"),
    ),
    layers=(Rectangles("rectangles"), *yin_yang.GENRE.layers),
)
