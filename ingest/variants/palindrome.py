"""Palindrome: lines."""

from ingest.genre import Variant
from ingest.layers.paths import Lines
from ingest.statements import rule
from ingest.statements.shapes import LINES_ARE_DRAWN
from solvers.variants.palindrome import Palindrome

VARIANT = Variant(
    Palindrome,
    ("Palindrome", "Palindromes"),
    rules=(
        rule(
            "The numbers on a line read the same from both ends.",
            "line (palindrome|palindromic) [run shaded]",
            "(line|palindrome) same (both|+either|reverse) [read end direction run order shaded forward]",
        ),
        LINES_ARE_DRAWN,
    ),
    layers=(Lines("lines"),),
)
