"""Drafts of the genres whose clues stand beside the rows and columns."""

from collections.abc import Collection
from itertools import chain
from random import Random
from typing import Any

from samples.generators.draft import Draft, any_board, blank, expect, painted, shuffled, tallies
from samples.generators.shapes import random_snake, random_wall, region_grid
from solvers.checks import areas, shaded_cells
from solvers.families.line_runs import LineRuns
from solvers.genres.cross_the_streams import CrossTheStreams
from solvers.genres.magnets import Magnets
from solvers.genres.magnets_double_length import MagnetsDoubleLength
from solvers.genres.nonogram import Nonogram
from solvers.genres.snake import Snake
from solvers.genres.snake_cipher import SnakeCipher
from solvers.genres.snake_equal_regions import SnakeEqualRegions
from solvers.genres.snaky_loop_nonogram import SnakyLoopNonogram
from solvers.genres.tents import Tents
from solvers.genres.tents_double import TentsDouble
from solvers.grid import Cell, Grid, Size, around, moved
from solvers.puzzle import Counts, Runs
from solvers.rules.graph import rim


def _block_lengths(lines: list[list[Cell]], cells: Collection[Cell]) -> Runs:
    marked = ["".join("#" if cell in cells else " " for cell in line) for line in lines]
    return tuple(tuple(map(len, line.split())) for line in marked)


def _with_runs(kind: type[LineRuns], size: Size, counted: Collection[Cell], shaded: Collection[Cell]) -> Draft:
    rows, columns = _block_lengths(size.row_lines(), counted), _block_lengths(size.column_lines(), counted)
    return Draft(kind(rows, columns), painted(shaded))


def nonogram(rng: Random, size: Size) -> Draft:
    shaded = {cell for cell in size.cells() if rng.random() < 0.58}
    return _with_runs(Nonogram, size, shaded, shaded)


def cross_the_streams(rng: Random, size: Size) -> Draft:
    wall = random_wall(rng, size)
    return _with_runs(CrossTheStreams, size, wall, wall)


def snaky_loop_nonogram(rng: Random, size: Size) -> Draft:
    unclued = SnakyLoopNonogram((None,) * size.rows, (None,) * size.cols)
    body = shaded_cells(any_board(rng, unclued, least=2 * size.rows * size.cols // 5))
    return _with_runs(SnakyLoopNonogram, size, set(size.cells()) - body, body)


def _snake_clues(size: Size, path: list[Cell]) -> tuple[Grid[Any], Counts, Counts]:
    marks = {cell: "body" if cell in path else "x" for cell in size.cells()} | {path[0]: "end", path[-1]: "end"}
    cells = [[cell] for cell in path]
    return Grid.of(size, marks), tallies(size.row_lines(), cells), tallies(size.column_lines(), cells)


def snake(rng: Random, size: Size) -> Draft:
    path = random_snake(rng, size)
    return Draft(Snake(*_snake_clues(size, path)), painted(path))


def snake_cipher(rng: Random, size: Size) -> Draft:
    path = random_snake(rng, size)
    marks, *counts = _snake_clues(size, path)
    letters = shuffled(rng, "ABCDEFGHJKLMNPRSTUVWXYZ")
    rows, columns = (tuple(letters[n] if n is not None and rng.random() < 0.7 else n for n in line) for line in counts)
    return Draft(SnakeCipher(marks, rows, columns), painted(path))


def snake_equal_regions(rng: Random, size: Size) -> Draft:
    path, share = random_snake(rng, size), max(size.rows // 2, 2)
    path = path[: len(path) // share * share]
    expect(len(path) > share)
    owner = {cell: index // share for index, cell in enumerate(path)}
    while free := [cell for cell in rim(owner) if size.holds(cell)]:
        cell = rng.choice(free)
        owner[cell] = rng.choice([owner[other] for other in around(cell) if other in owner])
    return Draft(
        SnakeEqualRegions(*_snake_clues(size, path), region_grid(size, Grid.of(size, owner).groups())), painted(path)
    )


def tents(rng: Random, size: Size, kind: type[Tents] = Tents) -> Draft:
    pitched: list[tuple[Cell, ...]] = []
    trees, crowded = set[Cell](), set[Cell]()
    for site in shuffled(rng, kind(blank(size), (None,) * size.rows, (None,) * size.cols).sites()):
        taken = trees.union(*pitched)
        spots = [cell for cell in rim(site) if size.holds(cell) and cell not in taken]
        if spots and (crowded | taken).isdisjoint(site):
            pitched.append(site)
            trees.add(rng.choice(spots))
            crowded.update(*map(size.touching, site))
    counts = tallies(size.row_lines(), pitched), tallies(size.column_lines(), pitched)
    return Draft(kind(Grid.of(size, dict.fromkeys(trees, "T")), *counts), painted(chain(*pitched)))


def tents_double(rng: Random, size: Size) -> Draft:
    return tents(rng, size, TentsDouble)


def magnets(rng: Random, size: Size, kind: type[Magnets] = Magnets) -> Draft:
    """The columns must be a multiple of a region's length."""
    length = 2 * kind.pole_cells
    bars = {tuple(line[start : start + length]) for line in size.row_lines() for start in range(0, size.cols, length)}
    square = Size(length, length)
    for corner in rng.choices(size.cells(), k=10 * size.rows * size.cols):
        across, down = (
            {tuple(moved(cell, corner) for cell in line) for line in lines}
            for lines in (square.row_lines(), square.column_lines())
        )
        if across <= bars or down <= bars:
            bars ^= across | down
    layout, rows, columns = region_grid(size, sorted(bars)), (None,) * size.rows, (None,) * size.cols
    board = any_board(rng, kind(layout, rows, rows, columns, columns), least=3 * size.rows * size.cols // 5)
    poles = [areas([cell for cell in board if board[cell] == sign]) for sign in "+-"]
    counts = [tallies(lines, found) for lines in (size.row_lines(), size.column_lines()) for found in poles]
    return Draft(kind(layout, *counts), board)


def magnets_double_length(rng: Random, size: Size) -> Draft:
    return magnets(rng, size, MagnetsDoubleLength)
