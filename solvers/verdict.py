"""Solving and the proof of uniqueness, shared by all genres."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from solvers.puzzle import Puzzle, Solution, Violation, board_of

DEFAULT_TIME_LIMIT = 30.0

_PARAMETERS: dict[str, object] = {
    "num_workers": 1,
    "linearization_level": 0,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "max_presolve_iterations": 1,
    # CP-SAT's own handler would leave Ctrl-C killing the interpreter after the solve.
    "catch_sigint_signal": False,
}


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
    # Imported late: OR-Tools takes half a second to load, and reading or checking a puzzle does not need it.
    from ortools.sat.python import cp_model

    from solvers.model import Model

    deadline = time.monotonic() + time_limit
    model = Model()
    unknowns = puzzle.encode(model)
    solver = cp_model.CpSolver()
    for name, value in (_PARAMETERS | model.tuning).items():
        setattr(solver.parameters, name, value)
    while True:
        solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.0)
        status = solver.solve(model)
        if status == cp_model.INFEASIBLE:
            return
        if status == cp_model.UNKNOWN:
            raise TimeoutError
        if status == cp_model.MODEL_INVALID:
            raise RuntimeError(f"the {puzzle.genre} encoding is invalid: {model.validate()}")
        board = unknowns.board(solver.boolean_value)
        solution = tuple(tuple(board.get(cell, ".") for cell in row) for row in puzzle.layout())
        if broken := check(puzzle, solution):
            raise RuntimeError(f"the {puzzle.genre} encoding broke a rule: {broken[0].rule}")
        yield solution
        model.forbid(literal if solver.boolean_value(literal) else ~literal for literal in unknowns.decisions)


def check(puzzle: Puzzle, solution: Sequence[Sequence[str]]) -> list[Violation]:
    """The rules that `solution` breaks, each with its cells. Empty if it solves the puzzle."""
    if [len(row) for row in solution] != [len(row) for row in puzzle.layout()]:
        return [Violation("the solution has the shape of the grid", ())]
    return list(puzzle.violations(board_of(puzzle, solution)))
