"""Times one rival on the calls from stdin. Runs in the rivals' environment, so it imports nothing of ours."""

import contextlib
import json
import signal
import sys
import time
from importlib import import_module
from typing import Any

import numpy as np
from ortools.sat.python import cp_model


def confine_cp_sat(time_limit: float) -> None:
    """One worker and a time limit, as ours has. multi-puzzle-solver offers no way to ask for either."""
    create = cp_model.CpSolver.__init__

    def confined(solver: cp_model.CpSolver) -> None:
        create(solver)
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = time_limit

    cp_model.CpSolver.__init__ = confined  # type: ignore[method-assign,assignment]


def solves(rival: str, name: str, arguments: dict[str, Any], time_limit: float) -> bool:
    if rival == "puzzlekit":
        result = import_module("puzzlekit").solve(arguments, name, {"time_limit_sec": time_limit})
        return result.solution_data["status"] in ("Optimal", "Feasible")
    if name not in ("nonograms", "kakuro"):
        arguments = {key: np.array(value) if isinstance(value, list) else value for key, value in arguments.items()}
    elif name == "kakuro":
        arguments = arguments | {"board": np.array(arguments["board"])}
    if name == "sudoku":
        arguments["block_size"] = tuple(map(int, arguments["block_size"]))
    board = getattr(import_module("puzzle_solver"), f"{name}_solver").Board(**arguments)
    return bool(board.solve_and_print(verbose=False))


def seconds_for(rival: str, name: str, arguments: dict[str, Any], time_limit: float) -> float | None:
    """CPU time, at most the limit; `None` where the rival refuses the puzzle or finds no solution."""
    start, wall_start = time.process_time(), time.monotonic()
    solved = False
    with contextlib.suppress(Exception), contextlib.redirect_stdout(None):
        signal.setitimer(signal.ITIMER_REAL, time_limit)
        try:
            solved = solves(rival, name, arguments, time_limit)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    timed_out = time.monotonic() - wall_start >= 0.95 * time_limit
    return min(time.process_time() - start, time_limit) if solved or timed_out else None


def give_up(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    job = json.load(sys.stdin)
    confine_cp_sat(job["time_limit"])
    signal.signal(signal.SIGALRM, give_up)
    # The first call is made twice, so that imports are not timed.
    calls = job["calls"][:1] + job["calls"]
    print(json.dumps([seconds_for(job["rival"], name, fields, job["time_limit"]) for name, fields in calls][1:]))
