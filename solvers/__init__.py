"""Typed logic puzzles, solved with CP-SAT and proved unique. Usable alone as a library."""

from solvers.notation import puzzle_from_json, puzzle_to_json
from solvers.puzzle import InvalidPuzzle, Puzzle, Solution, Violation
from solvers.verdict import Verdict, check, solve

__all__ = [
    "InvalidPuzzle",
    "Puzzle",
    "Solution",
    "Verdict",
    "Violation",
    "check",
    "puzzle_from_json",
    "puzzle_to_json",
    "solve",
]
