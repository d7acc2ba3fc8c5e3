"""Solves puzzles whose solution is known, and reports outcome and CPU time."""

import argparse
import time
from collections.abc import Iterable, Sequence
from importlib import import_module
from statistics import median
from typing import NamedTuple

from solvers import Puzzle, Solution, check, solve

TABLE_HEAD = "| genre | puzzles | largest | proved | median ms | slowest s | total s |\n" + "|---" * 7 + "|"


class Case(NamedTuple):
    name: str
    puzzle: Puzzle
    solution: Solution


class Run(NamedTuple):
    case: Case
    # `proved`, `timeout`, `WRONG`, or `multiple` where the checker passes the known solution and two found ones.
    outcome: str
    seconds: float


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("genres", nargs="*", metavar="GENRE", help="all, if none is named")
    parser.add_argument("--time-limit", type=float, default=10.0, help="seconds a puzzle (default: 10)")
    return parser


def chosen_genres(parser: argparse.ArgumentParser, named: Sequence[str], known: Sequence[str]) -> Sequence[str]:
    if unknown := [genre for genre in named if genre not in known]:
        parser.error(f"no puzzles of {', '.join(unknown)}; choose from {', '.join(known)}")
    return named or known


def run(case: Case, time_limit: float) -> Run:
    import_module("solvers.cpsat")  # Loading the solver is no part of the first puzzle's time.
    start = time.process_time()
    verdict = solve(case.puzzle, time_limit)
    seconds = time.process_time() - start
    if verdict.status == "unique" and verdict.solutions[0] == case.solution:
        return Run(case, "proved", seconds)
    excusable = verdict.status in ("timeout", "multiple") and not check(case.puzzle, case.solution)
    return Run(case, verdict.status if excusable else "WRONG", seconds)


def report(groups: Iterable[tuple[str, Sequence[Case]]], time_limit: float) -> list[Run]:
    """Prints a row a genre, then names every puzzle that was not proved, and returns those."""
    print(TABLE_HEAD, flush=True)
    exceptions = []
    for genre, cases in groups:
        runs = [run(case, time_limit) for case in cases]
        seconds = [result.seconds for result in runs]
        largest = max((case.puzzle.size for case in cases), key=lambda size: size.rows * size.cols)
        proved = sum(result.outcome == "proved" for result in runs)
        times = f"{1000 * median(seconds):.0f} | {max(seconds):.2f} | {sum(seconds):.2f}"
        print(f"| {genre} | {len(runs)} | {largest} | {proved} | {times} |", flush=True)
        exceptions += [result for result in runs if result.outcome != "proved"]
    for result in exceptions:
        print(f"{result.outcome}: {result.case.name} ({result.case.puzzle.size})")
    return exceptions
