"""Snake (Cipher): letters among the counts."""

from ingest.genres import snake
from ingest.reading.alphabets import DIGITS_AND_LETTERS
from ingest.reading.outside import line_counts
from ingest.reading.reading import Reading
from solvers.genres.snake_cipher import SnakeCipher


def read(reading: Reading) -> SnakeCipher:
    return SnakeCipher(snake.marks(reading), *line_counts(reading, DIGITS_AND_LETTERS))


GENRE = snake.GENRE.variant(
    SnakeCipher,
    ("Snake (Cipher)", "Coded Snake", "Encrypted Snake"),
    rules="Equal letters stand for equal counts and different letters for different ones; "
    "a letter may be 0, or a number that is also printed plainly.",
    words="encode unencoded cipher code replace elsewhere always",
    clues="as Snake, with letters outside",
    read=read,
)
