"""Misprinted clues, that leave a puzzle with several solutions or none."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

from msgspec.structs import replace

from samples.clue_cells import clue_grids
from samples.printed import Solved
from solvers import InvalidPuzzle, Puzzle, solve
from solvers.checks import areas
from solvers.clues import removable_clues, without
from solvers.genres.hitori import Hitori
from solvers.genres.kropki import Kropki
from solvers.genres.star_battle import StarBattle
from solvers.grid import Grid, Size

Slip = Callable[[Any, Random], Puzzle]

_ATTEMPTS = 2000
# A misprint that is hard to decide would test the solver, not the check.
_TIME_LIMIT = 2.0


def broken_puzzle(sound: Sequence[Solved], status: str, dice: Random) -> Solved:
    """A misprint of one of the smaller puzzles, proved to have `status`.

    It comes with one of its solutions, or with the original's if it has none.
    """
    smaller = dice.sample(sound[: max(2, len(sound) // 2)], max(2, len(sound) // 2))
    attempts = (
        (misprint, solution) for puzzle, solution in cycle(smaller) for misprint in _misprints(puzzle, status, dice)
    )
    for misprint, solution in islice(attempts, _ATTEMPTS):
        verdict = solve(misprint, _TIME_LIMIT)
        if verdict.status == status:
            return misprint, (*verdict.solutions, solution)[0]
    raise RuntimeError(f"no misprint made a {sound[0][0].genre} puzzle {status}")


def _misprints(puzzle: Puzzle, status: str, dice: Random) -> Iterator[Puzzle]:
    # Kropki and Hitori have no way to print that a clue is left out.
    if status == "multiple" and puzzle.blanks and not isinstance(puzzle, Kropki | Hitori):
        clues = removable_clues(puzzle)
        dice.shuffle(clues)
        yield from (without(puzzle, clues[: 2**power]) for power in range(len(clues).bit_length()))
    for _ in range(20):
        try:
            misprint = _slip_for(puzzle, status)(puzzle, dice)
        except InvalidPuzzle:
            continue
        if misprint != puzzle:
            yield misprint


def _slip_for(puzzle: Puzzle, status: str) -> Slip:
    if isinstance(puzzle, StarBattle):
        return _shifted_border
    if isinstance(puzzle, Kropki) and status == "multiple":
        return _dots_of_a_random_square
    varied = any(len(set(_entries(getattr(puzzle, name)).values()) - {None}) > 1 for name in puzzle.blanks)
    return _copied_clue if varied else _swapped_cells


def _entries(field: Grid[object] | Sequence[object]) -> dict[Any, object]:
    return {cell: field[cell] for cell in field.size.cells()} if isinstance(field, Grid) else dict(enumerate(field))


def _edited(puzzle: Puzzle, name: str, edits: dict[Any, object]) -> Puzzle:
    field = getattr(puzzle, name)
    entries = _entries(field) | edits
    return replace(
        puzzle, **{name: Grid.of(field.size, entries) if isinstance(field, Grid) else tuple(entries.values())}
    )


def _copied_clue(puzzle: Puzzle, dice: Random) -> Puzzle:
    """A clue is printed once more: in place of another of its kind, or anywhere."""
    clues = removable_clues(puzzle)
    source = dice.choice(clues)
    others = [clue.place for clue in clues if clue.field == source.field]
    places = dice.choice((others, list(_entries(getattr(puzzle, source.field)))))
    return _edited(puzzle, source.field, {dice.choice(places): source.value})


def _swapped_cells(puzzle: Puzzle, dice: Random) -> Puzzle:
    """A clue moves to another cell."""
    name, grid = dice.choice([(name, grid) for name, grid in clue_grids(puzzle).items() if grid.where()])
    # Between hexagons, and around them, there is no cell to move to.
    places = grid.where() if name == "cells" else grid.size.cells()
    first = dice.choice(grid.where())
    second = dice.choice([cell for cell in places if grid[cell] != grid[first]] or places)
    return _edited(puzzle, name, {first: grid[second], second: grid[first]})


def _shifted_border(puzzle: StarBattle, dice: Random) -> Puzzle:
    """A few cells join a neighbouring region, each leaving its own in one piece."""
    regions = dict(puzzle.regions)
    for pair in dice.sample(puzzle.size.edges(), len(regions) // 3):
        cell, other = dice.sample(pair, 2)
        if len(areas([rest for rest in regions if regions[rest] == regions[cell] and rest != cell])) == 1:
            regions[cell] = regions[other]
    return replace(puzzle, regions=Grid.of(puzzle.size, regions))


def _dots_of_a_random_square(puzzle: Kropki, dice: Random) -> Puzzle:
    """All dots are always given, so no single slip adds solutions; a setter's unchecked square does."""
    side = puzzle.size.rows
    rows, columns, numbers = (dice.sample(range(side), side) for _ in range(3))
    square = {(r, c): 1 + numbers[(rows[r] + columns[c]) % side] for r, c in puzzle.size.cells()}

    def dots(down: int, across: int) -> Grid[Any]:
        size = Size(side - down, side - across)
        pairs = {(r, c): sorted((square[r, c], square[r + down, c + across])) for r, c in size.cells()}
        doubles = {cell: "b" for cell, (low, high) in pairs.items() if high == 2 * low}
        return Grid.of(size, doubles | {cell: "w" for cell, (low, high) in pairs.items() if high == low + 1})

    return Kropki(Grid.of(puzzle.size, {}), dots(0, 1), dots(1, 0))
