"""Traffic Loop: four road signs, and black cells."""

from ingest.genre import Genre
from ingest.genres import loop
from ingest.layers.blocked import Blackened
from ingest.layers.cells import Symbols
from ingest.statements import implied, rule
from solvers.genres.traffic_loop import TrafficLoop

_SIGNS = {
    "left": ("sign-left", "arrow-left"),
    "right": ("sign-right", "arrow-right"),
    "straight": ("sign-straight", "arrow-up"),
    "turn": ("sign-turn",),
}


GENRE = Genre(
    TrafficLoop,
    ("Traffic Loop",),
    rules=(
        *loop.GENRE.statements,
        implied(
            "The loop has a direction of travel, which is to be found.",
            "direction [loop move traffic unknown unlike most once not]",
        ),
        rule(
            "A traveller along it obeys every traffic sign.",
            "symbol (+obey|traffic) [loop visit rotate direction see move]",
        ),
        rule(
            "One sign means: turn either way.",
            "turn +either",
            "turn leftorright",
            "not straight +but",
            allows="traffic loop arrow double 2",
        ),
        implied(
            "The others mean: turn left, turn right, and go straight.",
            "turn left right [straight]",
            "turn right left [straight]",
            "turn (left|right) symbol",
            "straight symbol",
            allows="traffic loop arrow double 2",
        ),
    ),
    layers=(Symbols("signs", _SIGNS, plates=True), Blackened("blocked")),
)
