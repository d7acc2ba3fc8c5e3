"""Star Division: stars and numbers."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import ANY_NUMBER_OF_CLUES, DIVIDE
from solvers.genres.star_division import StarDivision

GENRE = Genre(
    StarDivision,
    ("Star Division",),
    rules=(
        DIVIDE,
        rule("No region holds a 2x2 block.", "not 2x2 [region visit whollyin]"),
        rule("Each region holds at least one star.", "region atleast +one star", "not region not star"),
        rule("A number counts the stars of its region.", "+number count star [region same]"),
        remark("Some cells hold stars.", "+some +cell star [number]", "+grid +contain star [number]"),
        ANY_NUMBER_OF_CLUES,
    ),
    layers=(Numbers("clues", "*"),),
    answering=Answering("dots", measure="star"),
)
