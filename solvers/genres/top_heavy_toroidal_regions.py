"""Top Heavy (toroidal regions): each number is also once in every region, and regions may wrap around.

1 | . | 2    the outer cells of a row may be one region
"""

from typing import ClassVar

from solvers.genres.top_heavy import TopHeavy
from solvers.grid import Grid


class TopHeavyToroidalRegions(TopHeavy, frozen=True):
    genre: ClassVar[str] = "top-heavy-toroidal-regions"

    regions: Grid[int]

    def region_grid(self) -> Grid[int]:
        return self.regions
