from random import Random

import pymupdf
import pytest

from samples.booklet import Misprints, Section, Style, trial_section, typeset
from samples.faults import faulty_trial
from samples.faults.solutions import wrong_solution
from samples.stock import stock
from solvers import check, solve
from solvers.genres import genre_ids


@pytest.mark.parametrize("status", ["multiple", "unsolvable"])
@pytest.mark.parametrize("genre", ["yin-yang", "kropki", "loop", "star-battle"])
def test_only_the_competition_puzzle_is_broken(genre, status):
    booklet = faulty_trial(genre, status, 0)
    assert [solve(entry.puzzle).status for entry in booklet.printed] == ["unique", status]
    assert booklet.truth("faulty.pdf")["puzzles"][1]["status"] == status


@pytest.mark.parametrize("genre", genre_ids())
def test_a_wrong_solution_breaks_a_rule_and_shows_in_print(genre):
    puzzle, solution = stock(genre)[0]
    wrong = wrong_solution(puzzle, solution, Random(0))
    assert check(puzzle, wrong)
    sections = (Section(genre, (puzzle, solution), [], misprints=Misprints(solution=shown)) for shown in (None, wrong))
    pages = (pymupdf.open(stream=typeset([section], Style.house()).pdf)[0] for section in sections)
    assert len({page.get_pixmap().samples for page in pages}) == 2


def test_misprints_in_the_text():
    sound = trial_section("kurotto", 0, puzzles=3)
    misprints = Misprints(wrong_example_answer=True, short_numbering=True, total_error=1)
    booklet = typeset(
        [Section("kurotto", sound.example, sound.puzzles, misprints=misprints)], Style.house(), cover=True
    )
    text = " ".join(word for page in pymupdf.open(stream=booklet.pdf) for word in page.get_text().split())
    assert "1-2. Kurotto" in text
    assert f"TOTAL: {sum(sound.points) + 1}" in text
    assert booklet.printed[0].answer not in text
