"""S-Policy (Double): hexagons, and a bank of lettered pieces."""

from ingest.genre import Genre
from ingest.layers.hexagons import Bank, Honeycomb
from ingest.statements import implied, rule
from ingest.statements.shading import BLACK_CELLS_ARE_NO_PART
from solvers.genres.s_policy_double import SPolicyDouble

GENRE = Genre(
    SPolicyDouble,
    ("S-Policy (Double)",),
    rules=(
        implied(
            "Cover the hexagons with the pieces of the bank, without overlaps.",
            "(divide|visit|+fill) piece [white empty]",
            "+all +cell once piece [white]",
            "+all hexagon visit [except shaded white]",
            "not overlap [piece empty]",
            "letter piece [only]",
            allows="hexagon bank visit",
        ),
        rule("Each piece is used exactly twice.", "piece 2 [bank copy product hexagon]"),
        implied("Pieces may be rotated.", "rotate [may piece]"),
        rule("Pieces may not be reflected.", "not reflect [piece]"),
        BLACK_CELLS_ARE_NO_PART,
    ),
    layers=(Honeycomb("cells"), Bank("pieces", "cells", copies=2)),
)
