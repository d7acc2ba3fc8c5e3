from random import Random

import cv2
import pytest

import ingest
from benchmarks.handwritten import clean_booklet, filled_sheet
from samples.booklet import Style


def verified(folder, genre, state, blank_genre=None):
    booklet = clean_booklet(genre, Style.house())
    cv2.imwrite(str(folder / "sheet.png"), filled_sheet(booklet, state, Random(1)))
    blank = folder / "blank.pdf"
    blank.write_bytes(clean_booklet(blank_genre or genre, Style.house()).pdf)
    options = {"blank": blank} if blank_genre else {"genre": genre}
    return ingest.verify(folder / "sheet.png", jobs=1, **options), booklet.printed[0]


@pytest.fixture(autouse=True)
def without_ocr(monkeypatch):
    """The genre is given, so reading the rules would only cost time."""
    monkeypatch.setattr("ingest.booklet.survey.read_lines", lambda *arguments: [])


def test_a_solved_loop_is_sound(tmp_path):
    result, printed = verified(tmp_path, "masyu", "solved", "masyu")
    assert result.sound
    assert (result.puzzles[0].sheet, result.puzzles[0].entries) == ("solved", printed.solution)


def test_wrong_shading_is_named(tmp_path):
    result, printed = verified(tmp_path, "nurikabe", "wrong", "nurikabe")
    ((row, col),) = result.puzzles[0].findings[0].cells
    assert result.puzzles[0].findings[0].kind == "wrong-entry"
    assert (result.puzzles[0].entries[row][col], printed.solution[row][col]) == ("#", ".")


def test_digits_are_told_from_the_print(tmp_path):
    result, printed = verified(tmp_path, "sudoku", "incomplete")
    (entry,) = result.puzzles
    assert (entry.sheet, entry.findings, entry.solution) == ("incomplete", (), printed.solution)
    assert entry.entries[:2] == printed.solution[:2]
    assert not result.sound


def test_the_wrong_blank_accuses_nobody(tmp_path):
    (entry,) = verified(tmp_path, "nurikabe", "solved", "hitori")[0].puzzles
    assert not entry.findings
    assert "--blank" in entry.unchecked[0]
