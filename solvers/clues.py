"""Single clues of any puzzle: listing them, taking them away, and finding a few that conflict."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from solvers.grid import Cell, Grid, cell_name
from solvers.notation import write_clue
from solvers.puzzle import Puzzle
from solvers.verdict import solutions


class Clue(NamedTuple):
    field: str
    place: Cell | int
    value: object

    def __str__(self) -> str:
        place = f"#{self.place + 1}" if isinstance(self.place, int) else cell_name(self.place)
        return f"{self.field} {place} ({write_clue(self.value)})"


def removable_clues(puzzle: Puzzle) -> list[Clue]:
    clues = []
    for name, blank in puzzle.blanks.items():
        field = getattr(puzzle, name)
        entries = field if isinstance(field, Grid) else enumerate(field)
        clues += [Clue(name, place, value) for place, value in entries if value not in (None, blank)]
    return [clue for clue in clues if puzzle.is_removable(clue.field, clue.place)]


def without(puzzle: Puzzle, clues: Iterable[Clue]) -> Puzzle:
    gone = {(clue.field, clue.place) for clue in clues}
    changes: dict[str, object] = {}
    for name, blank in puzzle.blanks.items():
        field = getattr(puzzle, name)
        if isinstance(field, Grid):
            changes[name] = Grid.of(field.size, {at: blank if (name, at) in gone else value for at, value in field})
        else:
            changes[name] = tuple(blank if (name, at) in gone else value for at, value in enumerate(field))
    return replace(puzzle, **changes)


def conflicting_clues(puzzle: Puzzle, time_limit: float) -> list[Clue]:
    """Clues of an unsolvable puzzle that cannot all hold: none of them is spare, if time allows."""
    deadline = time.monotonic() + time_limit
    clues = removable_clues(puzzle)
    spare: list[Clue] = []
    batches = [clues]
    while batches and (left := deadline - time.monotonic()) > 0:
        batch = batches.pop()
        if _has_no_solution(without(puzzle, spare + batch), min(left, time_limit / 8)):
            spare += batch
        elif len(batch) > 1:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return [clue for clue in clues if clue not in spare]


def _has_no_solution(puzzle: Puzzle, time_limit: float) -> bool:
    try:
        return next(solutions(puzzle, time_limit), None) is None
    except TimeoutError:
        return False
