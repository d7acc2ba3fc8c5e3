"""Solving and the proof of uniqueness, shared by all genres."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from solvers.checks import broken
from solvers.model import Model, Unknowns
from solvers.puzzle import Puzzle, Solution, Violation, board_of, solution_of

DEFAULT_TIME_LIMIT = 30.0
# A search that may return two assignments finds a solution and proves it unique in one go.
_BATCH = 2


@dataclass(frozen=True)
class Verdict:
    """`solutions` holds one for `unique`, two for `multiple`, and what was found in time for `timeout`."""

    status: Literal["unique", "multiple", "unsolvable", "timeout"]
    solutions: tuple[Solution, ...] = ()


def solve(puzzle: Puzzle, time_limit: float = DEFAULT_TIME_LIMIT) -> Verdict:
    """Solve `puzzle`, and prove that it has no other solution, within `time_limit` seconds."""
    found: list[Solution] = []
    try:
        for solution in solutions(puzzle, time_limit):
            found.append(solution)
            if len(found) == 2:
                return Verdict("multiple", tuple(found))
    except TimeoutError:
        return Verdict("timeout", tuple(found))
    return Verdict("unique" if found else "unsolvable", tuple(found))


def solutions(puzzle: Puzzle, time_limit: float = DEFAULT_TIME_LIMIT) -> Iterator[Solution]:
    """Yield every solution, each passed by the genre's checker. Raises `TimeoutError`."""
    model = Model(deadline=time.monotonic() + time_limit)
    yield from search(puzzle, model, puzzle.encode(model))


def search(puzzle: Puzzle, model: Model, unknowns: Unknowns) -> Iterator[Solution]:
    """The solutions of a puzzle that is already encoded, for callers that add to the model."""
    # Imported late: reading or checking a puzzle does not need OR-Tools.
    from solvers.cpsat import Engine

    engine = Engine(model)
    seen: set[Solution] = set()
    while True:
        batch = engine.search(_BATCH)
        for holds in batch.assignments:
            if sum(rejects(holds) for rejects in model.lazy_rules):
                continue
            board = unknowns.board(holds)
            solution = solution_of(puzzle, board)
            # Assignments that differ in helper variables alone are one solution.
            if solution not in seen:
                seen.add(solution)
                if faults := check(puzzle, solution):
                    raise RuntimeError(f"the {puzzle.genre} encoding broke a rule: {faults[0].rule}")
                yield solution
            if not batch.complete:
                model.forbid(literal if holds(literal) else ~literal for literal in unknowns.decisions)
        if batch.complete:
            return
        if len(batch.assignments) < _BATCH:
            raise TimeoutError


def check(puzzle: Puzzle, solution: Sequence[Sequence[str]]) -> list[Violation]:
    """The rules that `solution` breaks, each with its cells. Empty if it solves the puzzle."""
    if [len(row) for row in solution] != [len(row) for row in puzzle.layout()]:
        return [Violation("the solution has the shape of the grid", ())]
    board = board_of(puzzle, solution)
    foreign = {entry for entry in set(board.values()) if not re.fullmatch(puzzle.entry, entry)}
    misfits = broken("a cell holds an entry of this genre", (cell for cell in board if board[cell] in foreign))
    return list(misfits) or list(puzzle.violations(board))
