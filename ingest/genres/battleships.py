"""Battleships: counts outside, a fleet, and segments and water in the grid."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.cells import Symbols
from ingest.layers.outside import LineCounts
from ingest.layers.supplies import Fleet
from ingest.statements import implied, remark
from ingest.statements.pieces import SHIP_COUNTS
from ingest.statements.shading import never_touch
from solvers.genres.battleships import Battleships

_SEGMENTS = {
    "water": ("wave", "~", "X", "cross", "-"),
    "single": ("black-circle",),
    "middle": ("square",),
    "top": ("ship-up",),
    "bottom": ("ship-down",),
    "left": ("ship-left",),
    "right": ("ship-right",),
}

GENRE = Genre(
    Battleships,
    ("Battleships", "Bimaru", "Solitaire Battleships", "Battleship Solitaire"),
    rules=(
        implied(
            "Place the ships of the fleet.",
            "ship (+fill|+given|hide|hidden) [once] !not !some !count !row",
            allows="bank outside below above left right touch empty",
        ),
        implied(
            "A ship lies along the rows and columns.",
            "ship (rotate|orthogonal|straight) [may rotate orthogonal straight line consecutive] !not",
            "ship (run|+part) (once|1) +cell [visit]",
            "ship not diagonal !touch !also",
        ),
        never_touch("Ships").also(
            "ship not touch orthogonal diagonal", "ship around shaded [diagonal]", allows="twoof run"
        ),
        SHIP_COUNTS,
        implied(
            "Given segments belong to ships, and given water does not.",
            "+some ship (+given|+marked) [may not]",
            "+some ship (shaded|wave) (+given|+marked) [may not]",
            "not ship (shaded|wave|cross) [may visit] !touch",
            "(shaded|wave|cross) (+given|+marked|empty) [may] !ship",
            allows="run wave line",
        ),
        remark(
            "The shape of a given segment shows its place in its ship.",
            "(rounded|circle|+square) (end|middle|centre|1) [ship run size]",
            "ship run shape [same]",
        ),
    ),
    layers=(Symbols("givens", _SEGMENTS), LineCounts(), Fleet("fleet", "bent_ships")),
    answering=Answering("nth-column", thing="ship boat segment"),
)
