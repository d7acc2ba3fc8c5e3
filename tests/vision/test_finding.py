import cv2
import numpy as np
import pytest

from vision.lattice.extent import is_framed
from vision.lattice.finding import find_lattices
from vision.page.orientation import quarter_turns


def ruled(rows, cols, pitch, dashed=False, page=None, left=60):
    page = np.full((rows * pitch + 120, cols * pitch + 120), 255, np.uint8) if page is None else page
    area = page[60 : 61 + rows * pitch, left : left + 1 + cols * pitch]
    area[::pitch] = area[:, ::pitch] = 0
    if dashed:
        area[:, np.arange(area.shape[1]) % 8 == 5] = area[np.arange(len(area)) % 8 == 5] = 255
    return page


def sizes(page, scanned=False):
    return [(lattice.rows, lattice.cols) for lattice in find_lattices(page, scanned)]


@pytest.mark.parametrize(
    ("rows", "cols", "pitch", "dashed"), [(4, 4, 150, False), (7, 11, 32, True), (50, 60, 18, False)]
)
@pytest.mark.parametrize("scanned", [False, True])
def test_pitch_and_extent(rows, cols, pitch, dashed, scanned):
    (lattice,) = find_lattices(ruled(rows, cols, pitch, dashed), scanned)
    assert (lattice.rows, lattice.cols) == (rows, cols)
    assert lattice.box == pytest.approx((60.5, 60.5, 60.5 + cols * pitch, 60.5 + rows * pitch), abs=1.2)


def test_a_grid_that_touches_the_edge_of_the_page():
    assert sizes(np.ascontiguousarray(ruled(5, 5, 41)[:-55, :-55])) == [(5, 5)]


def test_two_grids_one_cell_apart_stay_two():
    page = ruled(5, 5, 40, page=np.full((320, 600), 255, np.uint8))
    assert sizes(ruled(5, 5, 40, page=page, left=300)) == [(5, 5), (5, 5)]


def test_circled_clues_do_not_join_a_puzzle_to_its_solution():
    page = np.full((370, 820), 255, np.uint8)
    for left in (60, 510):
        ruled(5, 5, 50, page=page, left=left)
        for col, row in ((0, 0), (1, 0), (4, 1), (2, 4)):
            x, y = left + 50 * col + 25, 85 + 50 * row
            cv2.circle(page, (x, y), 20, 0, 1, cv2.LINE_AA)
            cv2.putText(page, "3", (x - 9, y + 9), cv2.FONT_HERSHEY_SIMPLEX, 0.9, 0, 2)
    assert sizes(page) == [(5, 5), (5, 5)]


def test_very_heavy_borders_do_not_part_a_grid():
    page = ruled(10, 10, 70)
    for left in (60, 410):
        cv2.rectangle(page, (left, 60), (left + 350, 760), 0, 8)
    assert sizes(page) == [(10, 10)]


def test_a_drawn_loop_does_not_halve_the_cells():
    page = ruled(6, 6, 40)
    cv2.polylines(
        page, [np.array([(0, 0), (5, 0), (5, 5), (3, 5), (3, 2), (2, 2), (2, 5), (0, 5)]) * 40 + 80], True, 0, 4
    )
    assert sizes(page) == [(6, 6)]


def test_dots_alone():
    page = np.full((400, 400), 255, np.uint8)
    for x, y in np.ndindex(8, 6):
        cv2.circle(page, (50 + 40 * x, 50 + 40 * y), 3, 0, -1)
    assert sizes(page) == [(5, 7)]


def test_a_table_is_no_grid():
    assert sizes(cv2.resize(ruled(8, 4, 30), None, fx=4, fy=1)) == []


def test_perspective():
    page = ruled(9, 9, 50)
    keystone = cv2.getPerspectiveTransform(
        np.float32([(0, 0), (570, 0), (570, 570), (0, 570)]), np.float32([(50, 20), (530, 45), (565, 550), (5, 560)])
    )
    assert sizes(
        cv2.warpPerspective(cv2.erode(page, np.ones((2, 2))), keystone, (570, 570), borderValue=255), True
    ) == [(9, 9)]


@pytest.mark.parametrize("turns", range(4))
def test_digits_tell_the_way_up(turns):
    page = ruled(6, 6, 60)
    for index in range(0, 36, 2):
        cv2.putText(
            page, "23457"[index % 5], (78 + index % 6 * 60, 105 + index // 6 * 60), cv2.FONT_HERSHEY_SIMPLEX, 1.3, 0, 2
        )
    assert quarter_turns(np.ascontiguousarray(np.rot90(page, -turns))) == turns


def test_a_solution_that_hides_its_lines_is_as_large_as_its_puzzle():
    page = ruled(6, 6, 40, page=ruled(6, 6, 40, page=np.full((360, 700), 255, np.uint8)), left=380)
    page[63:98, 383:618] = page[63:298, 583:618] = 255
    assert sizes(page) == [(6, 6), (6, 6)]


def test_grain_is_no_grid():
    grain = cv2.GaussianBlur(np.random.default_rng(0).normal(215, 45, (700, 700)), (0, 0), 1)
    assert sizes(grain.clip(0, 255).astype(np.uint8), True) == []


def test_rings_beside_a_scanned_frame_are_no_row():
    page = ruled(8, 8, 40)
    for col in range(8):
        cv2.circle(page, (80 + 40 * col, 404), 20, 0, 1)
    assert sizes(page, True) == [(8, 8)]


def test_a_banner_with_white_letters_is_no_grid():
    page = np.full((200, 900), 255, np.uint8)
    page[60:140, 50:850] = 0
    cv2.putText(page, "THE HILL ELITE", (70, 125), cv2.FONT_HERSHEY_SIMPLEX, 2.4, 255, 7)
    assert sizes(page) == sizes(page, True) == []


def test_a_scan_that_lost_one_side_of_a_pale_frame_keeps_its_column():
    page = ruled(8, 8, 60)
    page[62:420, 60] = np.where(np.arange(62, 420) % 60, 255, 0)
    assert sizes(page, True) == [(8, 8)]


def test_blurred_dashes_that_run_together_are_still_lines():
    page = np.full((330, 330), 240.0)
    for line in range(60, 271, 35):
        page[line, 60:271] = page[60:271, line] = 130
    # Gaps as wide as these survive the blur, and cut the ruling into pieces the size of letters.
    for gap in range(75, 271, 35):
        page[gap : gap + 6] = page[:, gap : gap + 6] = 240
    page = cv2.GaussianBlur(page, (0, 0), 1) + np.random.default_rng(0).normal(0, 3, page.shape)
    assert sizes(page.clip(0, 255).astype(np.uint8), True) == [(6, 6)]


def test_broad_stems_do_not_part_the_cells_in_three():
    page = ruled(5, 5, 72, dashed=True)
    for row in range(5):
        cv2.line(page, (96, 96 + 72 * row), (312, 96 + 72 * row), 185, 24)
    cv2.line(page, (384, 96), (384, 384), 185, 24)
    assert sizes(page) == [(5, 5)]


def test_circles_that_number_the_lines_are_no_part_of_the_grid():
    page = ruled(5, 5, 84, page=np.full((700, 700), 255, np.uint8))
    for index in range(5):
        for x, y in ((102 + 84 * index, 522), (522, 102 + 84 * index)):
            cv2.circle(page, (x, y), 30, 0, 2, cv2.LINE_AA)
            cv2.putText(page, str(index + 1), (x - 12, y + 12), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 3)
    assert sizes(page) == [(5, 5)]


def test_a_frame_tells_dashed_lines_from_prose():
    page = ruled(5, 5, 40, dashed=True)
    (lattice,) = find_lattices(page, False)
    assert not is_framed(lattice, np.where(np.arange(page.shape[1]) % 20 < 8, 255, page).astype(np.uint8))
    assert is_framed(lattice, cv2.rectangle(page, (60, 60), (260, 260), 0, 2))


def dotted(page, rows, cols, pitch, left=60):
    for row, col in np.ndindex(rows + 1, cols + 1):
        cv2.circle(page, (left + col * pitch, 60 + row * pitch), 4, 0, -1)
    return page


def test_dots_on_the_crossings_do_not_join_grids_that_are_in_step():
    page = np.full((320, 600), 255, np.uint8)
    for left in (60, 300):
        dotted(ruled(5, 5, 40, page=page, left=left), 5, 5, 40, left)
    assert sizes(page) == [(5, 5), (5, 5)]


def test_a_grid_of_dots_outgrows_the_part_that_is_ruled():
    assert sizes(dotted(ruled(5, 5, 40, page=np.full((320, 400), 255, np.uint8)), 5, 6, 40)) == [(5, 6)]


@pytest.mark.parametrize("top", [0, 1300])
def test_blank_paper_and_a_foot_hide_no_grid(top):
    page = np.full((1750, 400), 255, np.uint8)
    ruled(5, 5, 40, page=page[top:])
    cv2.putText(page, "page 3", (150, 1720), cv2.FONT_HERSHEY_SIMPLEX, 0.6, 0, 1)
    assert sizes(page) == [(5, 5)]
