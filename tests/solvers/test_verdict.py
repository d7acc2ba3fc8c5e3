import subprocess
import sys
import time
from pathlib import Path

import pytest

from solvers import Verdict, Violation, check, puzzle_from_json, solve
from solvers.clues import conflicting_clues, removable_clues
from solvers.genres import puzzle_type
from solvers.genres.tapa import Tapa
from solvers.grid import Grid, Size
from solvers.model import TRUE, Model, shading
from solvers.verdict import search

BOXES = ["1 1 2 2", "1 1 2 2", "3 3 4 4", "3 3 4 4"]


def sudoku(*rows):
    return puzzle_from_json("sudoku", {"givens": list(rows), "regions": BOXES})


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, timeout=60)


def test_multiple_carries_two_solutions():
    puzzle = sudoku("1 2 3 4", "3 4 1 2", ". . . .", ". . . .")
    verdict = solve(puzzle)
    assert verdict.status == "multiple"
    assert len(set(verdict.solutions)) == 2
    assert not any(check(puzzle, solution) for solution in verdict.solutions)


def test_conflicting_clues_are_the_ones_to_blame():
    puzzle = sudoku("1 . . 1", ". 4 . .", ". . 2 .", ". . . .")
    assert solve(puzzle) == Verdict("unsolvable")
    assert list(map(str, conflicting_clues(puzzle, 10))) == ["givens R1C1 (1)", "givens R1C4 (1)"]


def test_outside_clues_can_conflict():
    puzzle = puzzle_from_json("nonogram", {"rows": [[2], None], "columns": [[1], []]})
    assert [(clue.field, clue.place) for clue in conflicting_clues(puzzle, 10)] == [("rows", 0), ("columns", 1)]


def test_parts_of_a_clue_and_stars_are_not_removable():
    pool = puzzle_from_json("rail-pool", {"regions": ["1 1 2"], "clues": ["1 2 3"], "blocked": [". . ."]})
    assert [clue.place for clue in removable_clues(pool)] == [(0, 2)]
    assert [clue.value for clue in removable_clues(puzzle_from_json("star-division", {"clues": ["* 1"]}))] == [1]


def test_a_violation_names_rule_and_cells():
    puzzle = Tapa(Grid.of(Size(1, 4), {}))
    assert check(puzzle, ["##.#"]) == [Violation("shaded cells are connected", ((0, 3),))]
    assert check(puzzle, ["#?.."]) == [Violation("a cell holds an entry of this genre", ((0, 1),))]


def test_an_unfinished_proof_is_not_unique():
    """One solution is found at once; a second would need more pigeons than holes, which takes ages to rule out."""
    puzzle, model = Tapa(Grid.of(Size(1, 1), {})), Model(deadline=time.monotonic() + 0.5)
    shaded = model.flag()
    nests = [[model.flag() for _ in range(30)] for _ in range(31)]
    for pigeon in nests:
        model.exactly_one([~shaded, *pigeon])
    for hole in zip(*nests):
        model.at_most_one(hole)
    found = search(puzzle, model, shading({(0, 0): shaded}))
    assert next(found) == ((".",),)
    with pytest.raises(TimeoutError):
        next(found)


def test_a_slip_in_an_encoding_is_caught_by_the_checker():
    with pytest.raises(RuntimeError, match="clue cells stay unshaded"):
        next(search(Tapa(Grid([[(0,)]])), Model(), shading({(0, 0): TRUE})))


@pytest.mark.parametrize(
    ("genre", "clue"), [("kurotto", 9000), ("shikaku", "?"), ("fillomino", 900), ("no-same-sums", 1)]
)
def test_the_time_limit_covers_building_the_model(genre, clue):
    size = Size(120, 120)
    puzzle = puzzle_type(genre)(Grid.of(size, dict.fromkeys(size.cells()[::97], clue)))
    start = time.process_time()
    assert solve(puzzle, 0.2).status == "timeout"
    assert time.process_time() - start < 3


def test_reading_and_checking_need_no_solver():
    code = """
import sys
from samples.stock import stock
from solvers import check
from solvers.genres import genre_ids
assert not any(check(*stock(genre)[0]) for genre in genre_ids())
assert "ortools" not in sys.modules
"""
    assert python(code).returncode == 0


def test_an_interrupt_during_the_search_is_an_ordinary_exception():
    code = """
from samples.stock import stock
from solvers import cpsat, solve
def interrupt(self):
    raise KeyboardInterrupt
cpsat._Collector.Response = interrupt
try:
    solve(stock("tapa")[0][0])
except KeyboardInterrupt:
    print("interrupted")
"""
    assert python(code).stdout.split() == [b"interrupted"]
