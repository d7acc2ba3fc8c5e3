"""Checks of boards that are divided into regions."""

from collections.abc import Iterator

from solvers.checks import areas
from solvers.grid import Cell
from solvers.puzzle import Board, Violation

REGION_ENTRY = r"[0-9]{1,9}"


def cells_by_entry(board: Board) -> dict[str, list[Cell]]:
    groups: dict[str, list[Cell]] = {}
    for cell, entry in board.items():
        groups.setdefault(entry, []).append(cell)
    return groups


def check_regions_connected(board: Board) -> Iterator[Violation]:
    for region in cells_by_entry(board).values():
        if len(areas(region)) > 1:
            yield Violation("a region is connected", tuple(region))
