"""Tapa: up to four small numbers in a cell."""

from ingest.genre import Genre
from ingest.layers.numbers import DigitSets
from ingest.statements import implied, remark, rule
from ingest.statements.lines import runs_apart
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_UNSHADED, CORNERS_DO_NOT_CONNECT, NO_SHADED_BLOCK, SHADE, SHADED_CONNECTED
from solvers.genres.tapa import Tapa

GENRE = Genre(
    Tapa,
    ("Tapa",),
    rules=(
        SHADE,
        CLUES_UNSHADED,
        SHADED_CONNECTED,
        CORNERS_DO_NOT_CONNECT,
        NO_SHADED_BLOCK,
        rule(
            "A clue lists the lengths of the runs of shaded cells in the ring around it.",
            "(size|count) shaded (run|consecutive|connected) (around|touch) !orthogonal !diagonal",
            "(size|count) shaded (run|consecutive) (around|touch|8) [8 atmost]",
            "(size|count) shaded (run|consecutive) diagonal (+orthogonal|+also) [8 atmost]",
            "+number count connected shaded !8",
            "+number +tell run touch orthogonal",
            allows="number consecutive connected wall separated",
        ),
        remark("A clue speaks of the cells around it.", "+number shaded around [diagonal] !size !count !run"),
        runs_apart("shaded", "unshaded|empty"),
        implied(
            "The lengths are in any order.",
            "unordered [number size run]",
            "order (not|irrelevant|unimportant|may) [number size run matter important]",
        ),
        remark(
            "A 0 has no shaded cell around it.",
            "0 not shaded [around touch number special]",
            "0 +all white [around touch number special]",
            "fewer (outside|celledge|border|rim) [vertex]",
        ),
        QUESTION_IS_ANY_NUMBER.also(allows="shaded"),
    ),
    layers=(DigitSets("clues"),),
)
