"""No Three: small circles on centres, edges and vertices."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.dots import Dots
from ingest.statements import remark, rule
from ingest.statements.shading import SHADE, SHADED_APART, SHADED_MAY_MEET_AT_CORNERS, WHITE_CONNECTED
from solvers.genres.no_three import NoThree

GENRE = Genre(
    NoThree,
    ("No Three",),
    rules=(
        SHADE,
        SHADED_APART,
        SHADED_MAY_MEET_AT_CORNERS,
        WHITE_CONNECTED,
        rule("Each circle touches exactly one shaded cell.", "circle (touch|overlap|around) once shaded"),
        remark(
            "A shaded cell may touch several circles.",
            "shaded may touch (many|more +one) circle",
            "circle +given [centre celledge vertex]",
        ),
        rule(
            "No three successive shaded cells of a row or column are evenly spaced.",
            "not 3 shaded (even distance|same distance|same empty|distance) (row column|line)",
            "3 shaded different (distance|empty) (row column|line) [size only white]",
            "3 shaded distance different (row column|line) [first second third]",
            allows="consecutive between move",
        ),
        remark(
            "Where a shaded cell lies midway between two others, a further one is nearer.",
            "shaded same distance 2 before [row column]",
            "different distance before after [shaded line]",
        ),
    ),
    layers=(Dots("circles"),),
    answering=Answering("nth-column", nth=2),
)
