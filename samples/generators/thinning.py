"""Takes clues away from a puzzle for as long as it stays unique."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from samples.generators.draft import shuffled
from solvers.clues import Clue, removable_clues
from solvers.grid import Grid
from solvers.puzzle import Puzzle
from solvers.verdict import solve


class Thinned(NamedTuple):
    puzzle: Puzzle
    # Clues that stay only because the puzzle without them was not decided in time.
    undecided: int


def rewritten(puzzle: Puzzle, clues: Iterable[Clue]) -> Puzzle:
    """The puzzle with each clue's value in the clue's place."""
    for name, place, value in clues:
        field = getattr(puzzle, name)
        if isinstance(place, int):
            field = (*field[:place], value, *field[place + 1 :])
        else:
            field = Grid.of(field.size, dict(field) | {place: value})
        puzzle = replace(puzzle, **{name: field})
    return puzzle


def gone(puzzle: Puzzle, clue: Clue) -> Clue:
    """What stands in a booklet where the clue is not given."""
    printed: dict[str, object] = {"kurotto": None, "cross-the-streams": ("*",)}
    return clue._replace(value=printed.get(puzzle.genre, puzzle.blanks[clue.field]))


def blurred(rng: Random, puzzle: Puzzle, clue: Clue) -> Clue:
    """A vaguer form of the clue, where the genre has one."""
    value: Any = clue.value
    if puzzle.genre in ("tapa", "rail-pool", "cross-the-streams") and value not in ((), (0,), ("*",)):
        index = rng.randrange(len(value))
        vague = rng.choice("??*") if puzzle.genre == "cross-the-streams" else "?"
        value = (*value[:index], vague, *value[index + 1 :])
    elif puzzle.genre == "tomtom":
        value = value.rstrip("+-x/")
    elif puzzle.genre == "kurotto":
        value = "?"
    return clue._replace(value=value)


def thinned(rng: Random, puzzle: Puzzle, share: float, time_limit: float) -> Thinned:
    """Tries to do without `share` of the clues, and to blur as many of those that remain."""
    undecided = 0

    def attempt(changes: list[Clue]) -> None:
        nonlocal puzzle, undecided
        status = solve(candidate := rewritten(puzzle, changes), time_limit).status
        if status == "unique":
            puzzle = candidate
        undecided += status == "timeout"

    def some_clues() -> list[Clue]:
        # Givens go first and whatever the share: a booklet has few of them, and other clues can replace them.
        clues = shuffled(rng, removable_clues(puzzle))
        givens = [clue for clue in clues if clue.field in ("givens", "marks")]
        # A Kropki cannot be printed with a dot left open.
        others = [clue for clue in clues if clue not in givens and puzzle.genre != "kropki"]
        return givens + others[: round(share * len(others))]

    for clue in some_clues():
        attempt([gone(puzzle, clue)])
    for clue in some_clues():
        if (vaguer := blurred(rng, puzzle, clue)) != clue:
            attempt([vaguer])
    return Thinned(puzzle, undecided)
