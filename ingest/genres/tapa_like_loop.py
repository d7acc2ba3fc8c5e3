"""Tapa-like Loop: up to four small numbers in a cell."""

from ingest.genre import Genre
from ingest.layers.numbers import DigitSets
from ingest.statements import remark, rule
from ingest.statements.loops import LOOP_AVOIDS_CLUES, LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from solvers.genres.tapa_like_loop import TapaLikeLoop

GENRE = Genre(
    TapaLikeLoop,
    ("Tapa-like Loop", "Tapa Loop"),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_AVOIDS_CLUES,
        LOOP_MAY_SKIP_CELLS,
        rule(
            "A clue lists how many cells the loop visits each time that it passes through the ring around it.",
            "(count|size|+number) (around|touch) (visit|loop) [consecutive 8 atmost time diagonal orthogonal]",
            allows="loop visit run line",
        ),
        remark(
            "Each number is a pass of its own, in any order.",
            "unordered",
            "many +number (different|separated) [run loop visit]",
        ),
        remark("The loop may fill a 2x2 block.", "2x2 (may|not +rule) [loop visit tapa]"),
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(DigitSets("clues"),),
)
