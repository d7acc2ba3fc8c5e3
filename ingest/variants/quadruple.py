"""Quadruple: sets of digits on vertices."""

from ingest.genre import Variant
from ingest.layers import grammar
from ingest.layers.on_lines import VERTICES, LineWriting
from ingest.statements import rule
from ingest.statements.marks import FOUR
from solvers.variants.quadruple import Quadruple

VARIANT = Variant(
    Quadruple,
    ("Quadruple", "Quadruples", "Inclusion"),
    rules=(
        rule(
            "The digits on a vertex appear in the four cells around it.",
            "(vertex|circle) (around|touch) (+fill|+contain|+tell)",
            allows=f"{FOUR} unordered bank atleast once",
        ),
    ),
    layers=(LineWriting(VERTICES, grammar.digits, "digits"),),
)
