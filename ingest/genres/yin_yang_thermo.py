"""Yin Yang (thermo): thermometers, with circles on top of them."""

from ingest.genres import yin_yang
from ingest.layers.paths import Thermometers
from ingest.statements import implied, remark, rule
from solvers.genres.yin_yang_thermo import YinYangThermo

GENRE = yin_yang.GENRE.variant(
    YinYangThermo,
    ("Yin Yang (thermo)", "Yin Yang (thermometers)"),
    rules=(
        implied(
            "A thermometer runs from its bulb to its top.",
            "thermometer (+given|+marked) !start",
            "bulb (thermometer|end) [above end start]",
            "thermometer above end",
            "line connected",
            allows="line connected visit rounded bulb",
        ),
        rule(
            "Along a thermometer, no black circle comes after a white one.",
            "shaded before white !end",
            "bulb shaded before white [end]",
            "not shaded after white [end]",
            "not white before shaded [towards end]",
            "white after shaded",
            "shaded +fill bulb [above end] !towards !white",
            "shaded first white",
            "bulb many shaded +then white [end]",
            allows="thermometer circle line bulb start",
        ),
        remark(
            "A thermometer may have just one colour.",
            "thermometer may (shaded white|white shaded|twocolour|+single colour|+entirely empty) [only circle]",
        ),
    ),
    layers=(Thermometers("thermometers", stones=True), *yin_yang.GENRE.layers),
)
