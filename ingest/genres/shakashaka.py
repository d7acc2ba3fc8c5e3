"""Shakashaka: black cells, some with a white number."""

from ingest.genre import Genre
from ingest.layers.blocked import Blackened
from ingest.statements import implied, rule
from solvers.genres.shakashaka import Shakashaka

GENRE = Genre(
    Shakashaka,
    ("Shakashaka", "Proof of Quilt"),
    rules=(
        implied(
            "Shade half of some white cells, as a triangle in one of their corners.",
            "triangle (+fill|shaded|+some) [right white empty half 4 isosceles vertex divide] !count",
            "half +cell [triangle visit shaded]",
            "+some may (empty|white) [white empty]",
        ),
        rule(
            "Each white area is a rectangle, upright or tilted.",
            "white rectangle [region connected] !not",
            "rectangle (diagonal|45) (may|orthogonal|straight|+or) [orthogonal straight may rotate tilt degree]",
            "rectangle not touch [white twoof]",
            allows="orthogonal horizontal vertical",
        ),
        rule(
            "A number counts the triangles that share an edge with its cell.",
            "count triangle (touch|around|orthogonal) [shaded wall 4 atmost number celledge]",
        ),
    ),
    layers=(Blackened("clues", numbered=True),),
)
