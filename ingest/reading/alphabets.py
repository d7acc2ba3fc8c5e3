"""Which of the classifier's classes show which clue. Lookalikes are told apart by what the genre expects."""

from collections.abc import Sequence
from string import ascii_uppercase

DIGITS: dict[str, Sequence[str]] = {"0": ("0", "O"), "1": ("1", "I", "hand-1")}
DIGITS |= {digit: (digit, f"hand-{digit}") for digit in "23456789"}
LETTERS: dict[str, Sequence[str]] = {letter: (letter,) for letter in ascii_uppercase}
ONLY_LETTERS = LETTERS | {"O": ("O", "0"), "I": ("I", "1"), "S": ("S", "5")}
DIGITS_AND_LETTERS = DIGITS | LETTERS | {"0": ("0",), "1": ("1",)}
HIDDEN: dict[str, Sequence[str]] = {"?": ("?",)}
STAR: dict[str, Sequence[str]] = {"*": ("*", "star")}
CROSS: dict[str, Sequence[str]] = {"x": ("X",)}
MINUS: dict[str, Sequence[str]] = {"-": ("-",)}
POLES = MINUS | {"+": ("+",)}
OPERATORS = POLES | {"x": ("X", "*"), "/": ("/", "÷")}
