"""Snake (equal regions): the snake covers the same number of cells in every region.

# # | . .
. # | # .
. . | # #
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar

from solvers.checks import broken
from solvers.genres.snake import Snake
from solvers.grid import Cell, Grid
from solvers.model import Lit, Model
from solvers.puzzle import Board, Violation, require_size


class SnakeEqualRegions(Snake, frozen=True):
    genre: ClassVar[str] = "snake-equal-regions"

    regions: Grid[int]

    def validate(self) -> None:
        super().validate()
        require_size(self.size, regions=self.regions)

    def body(self, model: Model) -> Mapping[Cell, Lit]:
        body = super().body(model)
        groups = self.regions.groups()
        for share, chosen in model.choice(range(min(map(len, groups), default=0) + 1)).items():
            for region in groups:
                model.count((body[cell] for cell in region), share, when=chosen)
        return body

    def violations(self, board: Board) -> Iterator[Violation]:
        yield from super().violations(board)
        shares = {tuple(region): [board[cell] for cell in region].count("#") for region in self.regions.groups()}
        for usual, _ in Counter(shares.values()).most_common(1):
            odd = (cell for region, share in shares.items() if share != usual for cell in region)
            yield from broken("the snake covers equally many cells of each region", odd)
