"""Fuzuli (toroidal regions): each letter is also once in every region, and regions may wrap around.

A | . | B    the outer cells of a row may be one region
"""

from typing import ClassVar

from solvers.genres.fuzuli import Fuzuli
from solvers.grid import Grid


class FuzuliToroidalRegions(Fuzuli, frozen=True):
    genre: ClassVar[str] = "fuzuli-toroidal-regions"

    regions: Grid[int]

    def region_grid(self) -> Grid[int]:
        return self.regions
