"""Tents (Double): a tent covers two cells. Outside numbers count tents, not cells.

T # #  1
. . .  0
"""

from typing import ClassVar

from solvers.genres.tents import Tents
from solvers.grid import Cell


class TentsDouble(Tents, frozen=True):
    genre: ClassVar[str] = "tents-double"
    tent_cells: ClassVar[int] = 2

    def sites(self) -> list[tuple[Cell, ...]]:
        return list(self.size.edges())
