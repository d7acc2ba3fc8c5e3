import pytest

from samples.generators import generate
from solvers import Verdict, solve
from solvers.clues import removable_clues, without
from solvers.grid import Size


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "skyscrapers"])
def test_a_generated_puzzle_is_unique_repeatable_and_has_no_spare_clue(genre):
    made = generate(genre, Size(5, 5), seed=1)
    assert made == generate(genre, Size(5, 5), seed=1)
    assert solve(made.puzzle) == Verdict("unique", (made.solution,))
    assert all(solve(without(made.puzzle, [clue])).status == "multiple" for clue in removable_clues(made.puzzle))
