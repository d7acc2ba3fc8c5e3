"""Exclusion: digits on vertices."""

from ingest.genre import Variant
from ingest.layers import grammar
from ingest.layers.on_lines import VERTICES, LineWriting
from ingest.statements import rule
from ingest.statements.marks import FOUR
from solvers.variants.exclusion import Exclusion

VARIANT = Variant(
    Exclusion,
    ("Exclusion", "Exclude"),
    rules=(
        rule(
            "A digit on a vertex appears in none of the four cells around it.",
            "(vertex|circle) (around|touch) not",
            allows=FOUR,
        ),
    ),
    layers=(LineWriting(VERTICES, grammar.digits, "digits"),),
)
