"""Spiral Galaxies: small circles on centres, edges and vertices."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Unused
from ingest.layers.dots import Dots
from ingest.statements import remark, rule
from ingest.statements.divisions import AROUND_BLACK
from ingest.statements.regions import DIVIDE, each_holds
from solvers.genres.spiral_galaxies import SpiralGalaxies

GENRE = Genre(
    SpiralGalaxies,
    ("Spiral Galaxies", "Galaxies", "Tentai Show", "Tentaisho"),
    rules=(
        DIVIDE.also(allows="galaxy white"),
        AROUND_BLACK,
        each_holds("Each region holds exactly one circle.", "once", "circle|dot|star", "region|galaxy").as_kind(
            "implied"
        ),
        rule(
            "A half turn about its circle leaves a region unchanged.",
            "symmetric (rotate|point|centre|circle|180|half turn) [180 half turn 2]",
            "(180|half) (rotate|turn) (same|unchanged|+itself|not change) [180 half]",
            allows="region galaxy circle dot star around centre degree shape rotate point fold",
        ),
        remark("The circle is the centre of its region.", "(circle|dot|star) centre [region galaxy symmetric rotate]"),
    ),
    layers=(Unused("blocked"), Dots("dots")),
    answering=Answering("runs"),
)
