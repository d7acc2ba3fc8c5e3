"""Yin Yang: black and white circles."""

from ingest.genre import Genre
from ingest.layers.cells import Circles
from ingest.statements import implied, rule
from ingest.statements.shading import NO_BLOCK_OF_ONE_COLOUR
from solvers.genres.yin_yang import YinYang

GENRE = Genre(
    YinYang,
    ("Yin Yang", "Shiromaru Kuromaru", "Black and White"),
    rules=(
        implied(
            "Put a black or a white circle into each cell.",
            "twocolour",
            "(shaded white|white shaded) (+fill|divide) [2 region twocolour]",
            "+cell connected orthogonal !all",
            allows="circle empty colour",
        ),
        *(
            rule(
                f"The {colour} circles are connected.",
                f"{colour} (connected|once region)",
                "(same|+each|both) colour (connected|once region)",
                "+each region connected !white !shaded",
                "(shaded white|white shaded) connected !many",
                allows="circle region once touch",
            )
            for colour in ("black", "white")
        ),
        NO_BLOCK_OF_ONE_COLOUR,
    ),
    layers=(Circles("circles"),),
)
