"""Snake (equal regions): thick borders as well."""

from ingest.genres import snake
from ingest.reading.outside import line_counts
from ingest.reading.reading import Reading
from ingest.reading.regions import regions
from solvers.genres.snake_equal_regions import SnakeEqualRegions


def read(reading: Reading) -> SnakeEqualRegions:
    return SnakeEqualRegions(snake.marks(reading), *line_counts(reading), regions(reading))


GENRE = snake.GENRE.variant(
    SnakeEqualRegions,
    ("Snake (equal regions)",),
    rules="The snake has the same number of cells in every region.",
    clues="as Snake, with regions",
    read=read,
)
