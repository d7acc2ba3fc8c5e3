"""Booklets with one planted fault, to test that a check finds it and nothing else."""

from dataclasses import replace
from random import Random

from samples.booklet import Misprints, Style, Typeset, trial_section, typeset
from samples.faults.clues import broken_puzzle
from samples.faults.solutions import wrong_solution
from samples.stock import stock

KINDS = ("multiple", "unsolvable", "answer-mismatch", "solution-mismatch", "numbering", "points")


def faulty_trial(genre: str, kind: str, seed: int) -> Typeset:
    """Like `trial`, with a fault of `kind`.

    `multiple` and `unsolvable` break the competition puzzle, and the two mismatches concern the example.
    `numbering` prints "1-2." over three puzzles; `points` adds a table with a wrong entry or a wrong total.
    """
    if kind not in KINDS:
        raise ValueError(f"there is no fault {kind!r}; choose from {', '.join(KINDS)}")
    dice = Random(f"{genre}/{kind}/{seed}")
    section = trial_section(genre, seed, puzzles=3 if kind == "numbering" else 1)
    if kind in ("multiple", "unsolvable"):
        section = replace(section, puzzles=[broken_puzzle(stock(genre), kind, dice)])
        misprints = Misprints(status=kind)
    elif kind == "solution-mismatch":
        assert section.example
        puzzle, solution = section.example
        misprints = Misprints(solution=wrong_solution(puzzle, solution, dice))
    elif kind == "points":
        error = dice.choice((-3, -1, 2, 10))
        misprints = dice.choice((Misprints(table_error=error), Misprints(total_error=error)))
    else:
        misprints = Misprints(wrong_example_answer=kind == "answer-mismatch", short_numbering=kind == "numbering")
    return typeset([replace(section, misprints=misprints)], Style.random(seed), cover=kind == "points")
