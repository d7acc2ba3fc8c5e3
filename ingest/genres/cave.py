"""Cave: numbers, on a grid that is often dashed."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import (
    CLUES_UNSHADED,
    SHADE,
    SHADE_THE_REST,
    WHITE_CONNECTED,
    reaching_the_frame,
    seen_from_numbers,
)
from solvers.genres.cave import Cave

GENRE = Genre(
    Cave,
    ("Cave", "Corral", "Bag"),
    rules=(
        SHADE.also(allows="cave"),
        CLUES_UNSHADED.also("+number (+inside|+part) (cave|loop)", "+number +part shaded +shape !not !count"),
        rule(
            "The unshaded cells form one connected cave.",
            *WHITE_CONNECTED.wordings,
            "cave connected [once white]",
            "loop (gridline|celledge) [once nonintersecting]",
            "shaded connected once !white !border !celledge !not",
            allows="region touch cave",
        ),
        reaching_the_frame("shaded|wall|white").also("loop gridline [once]", allows="cave"),
        *seen_from_numbers("cave loop inside region"),
        remark(
            "The unshaded cells are called the cave, and the shaded ones its walls.",
            "cave (+form|+called) [region property]",
            "cave white",
            "wall shaded !not",
        ),
        QUESTION_IS_ANY_NUMBER,
        SHADE_THE_REST,
    ),
    layers=(Numbers("clues", "?", circles="some"),),
)
