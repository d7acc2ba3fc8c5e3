"""Snake (equal regions): thick borders as well."""

from ingest.genres import snake
from ingest.layers.regions import Regions
from ingest.variants import equal_regions
from solvers.genres.snake_equal_regions import SnakeEqualRegions

GENRE = snake.GENRE.variant(
    SnakeEqualRegions,
    ("Snake (equal regions)",),
    rules=equal_regions.VARIANT.rules,
    layers=(*snake.GENRE.layers, Regions("regions")),
)
