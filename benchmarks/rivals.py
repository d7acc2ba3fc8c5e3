"""Compares CPU time on the corpus with puzzlekit and multi-puzzle-solver, which live in an environment of their own.

A puzzle that the rival refuses, or for which it finds no solution, is left out on both sides.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.records import DEFAULT_FOLDER, case_of, records
from benchmarks.rival_formats import MULTI_PUZZLE_SOLVER, PUZZLEKIT, Call
from benchmarks.timing import chosen_genres, parser_for, run

RIVALS = {"puzzlekit": PUZZLEKIT, "multi-puzzle-solver": MULTI_PUZZLE_SOLVER}


def rival_seconds(python: Path, rival: str, calls: list[Call], time_limit: float) -> list[float | None]:
    job = json.dumps({"rival": rival, "calls": calls, "time_limit": time_limit})
    command: list[str | Path] = [python, "-I", Path(__file__).with_name("rival_runner.py")]
    output = subprocess.run(command, input=job, stdout=subprocess.PIPE, text=True, check=True).stdout
    seconds: list[float | None] = json.loads(output.splitlines()[-1])
    return seconds


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--python", type=Path, required=True, help="the interpreter of the rivals' environment")
    parser.add_argument("--corpus", type=Path, default=DEFAULT_FOLDER, help="the folder of .jsonl files")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every N-th puzzle")
    options = parser.parse_args()
    ratios: dict[str, list[float]] = {rival: [] for rival in RIVALS}
    print("| genre | rival | puzzles | ours s | theirs s | ratio |\n" + "|---" * 6 + "|")
    for genre in chosen_genres(parser, options.genres, sorted(PUZZLEKIT | MULTI_PUZZLE_SOLVER)):
        cases = [case_of(genre, record) for record in list(records(genre, options.corpus))[:: options.every]]
        own = [run(case, options.time_limit).seconds for case in cases]
        for rival in (rival for rival in RIVALS if genre in RIVALS[rival]):
            calls = [RIVALS[rival][genre](case.puzzle) for case in cases]
            times = rival_seconds(options.python, rival, calls, options.time_limit)
            pairs = [(mine, other) for mine, other in zip(own, times) if other is not None]
            figures = "| |"
            if pairs:
                ours, theirs = map(sum, zip(*pairs))
                ratios[rival].append(theirs / ours)
                figures = f"{ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}"
            print(f"| {genre} | {rival} | {len(pairs)} of {len(cases)} | {figures} |", flush=True)
    for rival, found in ratios.items():
        if found:
            print(f"{rival}: geometric mean {geometric_mean(found):.1f}, least {min(found):.1f}")
    return int(any(ratio <= 1 for found in ratios.values() for ratio in found))


if __name__ == "__main__":
    sys.exit(main())
