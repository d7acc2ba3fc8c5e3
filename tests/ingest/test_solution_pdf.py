import numpy as np
import pymupdf
import pytest

import ingest
from ingest.outputs.solution_pdf import solution_pdf
from samples.booklet import Section, Style, typeset
from samples.stock import stock
from solvers import puzzle_to_json

MADE = typeset([Section("nurikabe", None, [stock("nurikabe")[0]])], Style.house())
(PRINTED,) = MADE.printed


def blue_cells(page, corners):
    pixmap = page.get_pixmap()
    pixels = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3).astype(int)
    origin, right, _, below = np.array(corners) * (pixmap.width, pixmap.height)
    rows, cols = PRINTED.puzzle.size

    def entry(row, col):
        x, y = (origin + (right - origin) * (col + 0.8) / cols + (below - origin) * (row + 0.8) / rows).astype(int)
        return "#" if pixels[y, x, 2] - pixels[y, x, 0] > 40 else "."

    return tuple(tuple(entry(row, col) for col in range(cols)) for row in range(rows))


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_solution_lies_in_its_grid_on_a_cropped_and_encrypted_page(tmp_path, rotation):
    pdf = pymupdf.open(stream=MADE.pdf)
    pdf[0].set_cropbox(pymupdf.Rect(12, 20, 580, 760))
    pdf[0].set_rotation(rotation)
    pdf.save(tmp_path / "in.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret")
    result = ingest.read(tmp_path / "in.pdf", password="secret", jobs=1)
    (page,) = pymupdf.open(stream=solution_pdf([(result, "secret")]))
    assert blue_cells(page, result.puzzles[0].corners) == PRINTED.solution
    assert PRINTED.answer in page.get_text() and "Nurikabe" in page.get_text()


def test_a_picture_becomes_a_page(tmp_path):
    pymupdf.open(stream=MADE.pdf)[0].get_pixmap().save(tmp_path / "scan.png")
    left, top, right, bottom = PRINTED.box
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    puzzle = puzzle_to_json(PRINTED.puzzle)
    entry = ingest.Entry(genre="nurikabe", status="unique", puzzle=puzzle, solution=PRINTED.solution, corners=corners)
    result = ingest.Result(source=str(tmp_path / "scan.png"), puzzles=(entry,))
    (page,) = pymupdf.open(stream=solution_pdf([(result, None)]))
    assert blue_cells(page, corners) == PRINTED.solution
