"""Fillomino: numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.layers.regions import ImpliedBorders
from ingest.statements import remark
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, DIVIDE, EQUAL_SIZES_APART, NUMBER_IS_SIZE
from solvers.genres.fillomino import Fillomino

GENRE = Genre(
    Fillomino,
    ("Fillomino", "Filling", "Polyominous"),
    rules=(
        DIVIDE,
        NUMBER_IS_SIZE.also("region same +number count [connected]", "same +number (touch|connected) region !size"),
        remark("The numbers of one region are equal.", "+number +one region same !touch !size !count"),
        remark("Every cell gets a number.", "+all +cell +fill +number [empty]"),
        EQUAL_SIZES_APART,
        remark("Such regions may meet at a corner.", "may diagonal touch [region same size]"),
        ANY_NUMBER_OF_CLUES,
        remark("It is enough to draw all borders, or to write all numbers.", "enough [border number]"),
    ),
    layers=(Numbers("givens"), ImpliedBorders("givens")),
    answering=Answering("dots"),
)
