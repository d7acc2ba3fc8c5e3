"""Pentominous: letters and black cells."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Unused
from ingest.layers.cells import Symbols
from ingest.statements import remark, rule
from ingest.statements.divisions import OF_PENTOMINOES
from solvers.genres.pentominous import Pentominous
from solvers.pentominoes import PENTOMINOES

_LOOKALIKES = {"I": ("1", "l"), "V": ("chevron-down",)}
_LETTERS = {letter: (letter, *_LOOKALIKES.get(letter, ())) for letter in PENTOMINOES}

GENRE = Genre(
    Pentominous,
    ("Pentominous",),
    rules=(
        *OF_PENTOMINOES,
        rule(
            "Pentominoes of the same shape share no edge.",
            "same not touch (shape|pentomino|letter)",
            "touch different (shape|pentomino)",
            "shape not touch (pentomino|region) !different",
            allows="region twoof 2 rotate reflect",
        ),
        remark("Such pentominoes may meet at a corner.", "may diagonal touch [pentomino region same shape]"),
        remark(
            "Not every shape need occur.",
            "not +all (shape|pentomino) +used [may]",
            "may +all (shape|pentomino) +used",
            "(shape|pentomino) may (repeat|many|atleast once) [not]",
        ),
    ),
    layers=(Unused("blocked"), Symbols("clues", _LETTERS)),
    answering=Answering("dots", measure="letter"),
)
