"""Hakoiri: regions, and some circles, triangles and squares."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED
from solvers.answer import PICTURES, Answer
from solvers.genres.hakoiri import Hakoiri

GENRE = Genre(
    Hakoiri,
    ("Hakoiri", "Hakoiri-masashi"),
    rules=(
        implied(
            "Put shapes into some cells.",
            "(shape|symbol) (+some|+fill|+given) [empty]",
            "atmost (once|1) +cell [shape symbol]",
        ),
        BOXES_ARE_OUTLINED,
        rule(
            "Each region has one circle, one triangle and one square.",
            "region 3 circle triangle +square [symbol]",
            "region once circle triangle +square",
        ),
        rule(
            "Like shapes do not touch, not even at a corner.",
            "not 8 same [around]",
            "same not touch diagonal",
            "same not touch !orthogonal",
            allows="shape symbol twoof",
        ),
        rule("All shapes are connected.", "(shape|symbol) connected [once region]"),
        remark(
            "The other cells stay empty.",
            "+other empty",
        ),
    ),
    layers=(
        Regions("regions"),
        Symbols("givens", {entry: (name, *"O" * (entry == "C")) for entry, name in PICTURES[Answer.SHAPES].items()}),
    ),
)
