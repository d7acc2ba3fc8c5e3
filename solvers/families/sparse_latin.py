"""Puzzles that put each symbol once into every row and column, and leave the other cells empty."""

import re
from collections.abc import Iterator
from typing import ClassVar

from solvers.checks.filling import check_givens, check_groups
from solvers.grid import Cell, Grid, Size, cell_name
from solvers.model import Model
from solvers.puzzle import Board, Puzzle, Violation, require, require_size, require_square
from solvers.rules.latin import Entries, latin

CROSS = "x"
EMPTY = "."
_SYMBOL = r"[A-Z]|0|[1-9][0-9]{0,2}"


class SparseLatin(Puzzle, frozen=True):
    blanks: ClassVar = {"givens": None}
    entry: ClassVar[str] = rf"\.|{_SYMBOL}"

    symbols: tuple[str, ...]
    givens: Grid[str]

    @property
    def size(self) -> Size:
        return self.givens.size

    def region_grid(self) -> Grid[int]:
        """Regions that hold each symbol once too. They may wrap around the grid, so they need not be connected."""
        return Grid.of(self.size, {})

    def validate(self) -> None:
        require_square(self.size)
        require_size(self.size, regions=self.region_grid())
        require(0 < len(self.symbols) <= self.size.rows, f"`symbols` must list 1 to {self.size.rows} symbols")
        require(len(set(self.symbols)) == len(self.symbols), "`symbols` lists a symbol twice")
        for symbol in self.symbols:
            require(re.fullmatch(_SYMBOL, symbol), f"{symbol!r} in `symbols` is neither a capital nor a number")
        for cell, given in self.givens:
            require(given in (*self.symbols, CROSS), f"{given!r} in {cell_name(cell)} is neither a symbol nor 'x'")

    def place_symbols(self, model: Model) -> Entries[str]:
        times: dict[str, int | None] = dict.fromkeys(self.symbols, 1)
        givens = {cell: EMPTY if given == CROSS else given for cell, given in self.givens}
        groups = self.size.lines() + self.region_grid().groups()
        entries = latin(model, self.size, groups, times | {EMPTY: None}, givens)
        for group in groups:
            # Follows from the rest, but only by counting, at which the solver is poor.
            empty = [entries[cell][EMPTY] for cell in group if EMPTY in entries[cell]]
            model.count(empty, len(group) - len(self.symbols))
        return entries

    def check_symbols(self, board: Board) -> Iterator[Violation]:
        givens: list[tuple[Cell, str]] = [(cell, given.replace(CROSS, EMPTY)) for cell, given in self.givens]
        yield from check_givens(board, givens)
        yield from check_groups(board, self.size.lines(), self.symbols, "row and column")
        yield from check_groups(board, self.region_grid().groups(), self.symbols, "region")
