import cv2
import numpy as np
import pymupdf
import pytest

from tests.fixtures.wear import copied
from vision.ink.circles import outline_of_size, touching_outline
from vision.ink.flat import PITCH
from vision.lattice.extent import is_several_drawings, with_true_extent
from vision.lattice.mesh import Lattice, vertices
from vision.models.descreening import descreened
from vision.page.orientation import quarter_turns
from vision.page.paper import evenly_lit, thumbnail_of
from vision.pixels import Blobs


def test_large_masks_are_measured_as_opencv_measures_them():
    mask = np.random.default_rng(0).random((300, 400)) > 0.6
    assert (Blobs.of(mask).stats == cv2.connectedComponentsWithStats(mask.view(np.uint8))[2]).all()


def test_stipple_turns_grey_and_a_stroke_on_it_stays_black():
    page = np.full((200, 200), 255, np.uint8)
    page[40:160, 40:160] = 215
    page[60:140, 98:103] = 0
    smooth = descreened(copied(page, np.random.default_rng(0)).astype(np.uint8))
    assert smooth[50:150, 50:90].std() < 8
    assert smooth[65:135, 100].max() < 40


def ruled_page(rows, cols, top=100):
    page = np.full((600, 600), 255, np.uint8)
    for line in range(max(rows, cols) + 1):
        page[top + 40 * min(line, rows), 100 : 100 + 40 * cols] = 90
        page[top : top + 40 * rows, 100 + 40 * min(line, cols)] = 90
    return cv2.rectangle(page, (100, top), (100 + 40 * cols, top + 40 * rows), 0, 3)


@pytest.mark.parametrize(("first_column", "rows", "cols"), [(2, 7, 5), (0, 8, 7), (0, 7, 7)])
def test_a_lattice_ends_at_its_heavy_frame(first_column, rows, cols):
    found = with_true_extent(Lattice(100.5 + 40 * np.add(vertices(rows, cols), (first_column, 0))), ruled_page(7, 7))
    assert np.allclose(found.box, (100.5, 100.5, 380.5, 380.5), atol=1)


def test_stacked_clue_examples_are_no_grid():
    strips = np.minimum.reduce([ruled_page(1, 6, top) for top in (100, 160, 220)])
    lattice = Lattice(100.5 + 40 * vertices(4, 6))
    assert is_several_drawings(lattice, strips)
    assert not is_several_drawings(lattice, ruled_page(4, 6))


@pytest.mark.parametrize("turns", [1, 2])
def test_a_lone_heading_shows_the_way_up(turns):
    page = pymupdf.open().new_page()
    page.insert_text((60, 80), "Puzzle 2: Simple Loop, worth some points", fontsize=13)
    pixmap = page.get_pixmap(dpi=150, colorspace="gray")
    picture = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, -1)
    assert quarter_turns(np.rot90(picture, -turns).copy()) == turns


def test_a_ring_of_a_known_size_is_found_though_a_line_cuts_it():
    tile = cv2.circle(np.zeros((PITCH, PITCH), np.uint8), (34, 32), 26, 255, 3)
    tile[:, -9:] = 255
    assert np.allclose(outline_of_size(tile, 28), (34, 32, 28), atol=2.1)
    assert outline_of_size(cv2.rectangle(np.zeros_like(tile), (6, 6), (58, 58), 255, 3), 28) is None


def test_a_large_tint_is_no_shadow():
    page = np.full((1200, 900), 240, np.uint8)
    page[300:600, 300:600] = 195
    lit = evenly_lit(page, thumbnail_of(page))
    assert lit[450, 450] < lit[100, 100] - 35


def test_a_circle_is_found_where_it_runs_into_a_heavy_line():
    tile = np.zeros((PITCH, PITCH), np.uint8)
    tile[:6] = tile[:, :6] = 255
    assert touching_outline(tile) is None
    cv2.circle(tile, (32, 32), 26, 255, 2)
    assert np.allclose(touching_outline(tile), (32.5, 32.5, 28), atol=1.2)
