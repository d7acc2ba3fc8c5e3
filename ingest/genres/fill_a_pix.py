"""Fill-a-Pix: numbers."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.statements import remark, rule
from ingest.statements.regions import QUESTION_IS_ANY_NUMBER
from ingest.statements.shading import CLUES_MAY_BE_SHADED, SHADE
from solvers.genres.fill_a_pix import FillAPix

GENRE = Genre(
    FillAPix,
    ("Fill-a-Pix", "Mosaic", "Nurie-Puzzle"),
    rules=(
        SHADE.also(
            "(shaded empty|shaded white) +all [number]",
        ),
        rule(
            "A number counts the shaded cells of the 3x3 square around it.",
            "+number 3x3 [see centre]",
            "count region shaded",
            "(count|cellcount) shaded (3x3|9) [centre]",
            "(count|cellcount) shaded (+itself|+own|+contain +number) (8|diagonal|around) [atmost orthogonal]",
            allows="around touch region",
        ),
        remark("Its own cell counts too.", "+also (+itself|+own) !not"),
        CLUES_MAY_BE_SHADED,
        QUESTION_IS_ANY_NUMBER,
    ),
    layers=(Numbers("clues", "?"),),
)
