import numpy as np
import pymupdf
import pytest

from vision.geometry import Box
from vision.ink.diagram import Diagram
from vision.ink.flat import PITCH, Flat
from vision.ink.ruling import heaviness
from vision.ink.witnesses import Character
from vision.marks.areas import borders_of
from vision.marks.tracing import trace


def drawing(draw, **options):
    """A 3x3 grid with a margin of one cell; `draw` gets the page, in pixels."""
    page = pymupdf.open().new_page(width=5 * PITCH, height=5 * PITCH)
    for line in range(PITCH, 5 * PITCH, PITCH):
        page.draw_line((PITCH, line), (4 * PITCH, line))
        page.draw_line((line, PITCH), (line, 4 * PITCH))
    draw(page)
    ink = 255 - np.frombuffer(page.get_pixmap(colorspace="gray").samples, np.uint8).reshape(5 * PITCH, -1)
    return trace(Diagram(Flat(ink, 1, 1, 3, 3), **options))


def names(found, cell):
    return " ".join(mark.name for mark in found.of_kind("text") if mark.place == cell)


@pytest.mark.parametrize("font", ["helv", "tiro", "cobo"])
@pytest.mark.parametrize(("text", "read"), [("3÷", "3÷"), ("3+", "3+"), ("5-", "5-"), ("120×", "120x"), ("17?", "17?")])
def test_small_clues_in_a_corner(font, text, read):
    assert names(drawing(lambda page: page.insert_text((67, 82), text, fontsize=20, fontname=font)), (0, 0)) == read


def test_an_empty_grid_has_no_ink_and_unknown_ink_is_kept():
    assert drawing(lambda page: None).marks == ()
    scribbled = drawing(lambda page: page.draw_zigzag((140, 150), (180, 170)))
    assert [mark.place for mark in scribbled.marks] == [(1, 1)]


def test_a_number_in_a_circle_and_on_black():
    def draw(page):
        page.draw_circle((96, 96), 28, width=2)
        page.insert_text((85, 110), "4", fontsize=38)
        page.draw_rect((128, 128, 192, 192), fill=0)
        page.insert_text((149, 174), "2", fontsize=38, color=1)

    found = drawing(draw)
    (circle,) = found.of_kind("symbol")
    assert (circle.name, circle.place) == ("white-circle", (0, 0))
    assert circle.box.width / 2 == pytest.approx(29 / PITCH, abs=0.02)
    assert (names(found, (0, 0)), names(found, (1, 1))) == ("4", "2")


def test_dots_that_sit_a_little_off_their_lines():
    def draw(page):
        page.draw_circle((131, 97), 10, fill=1, width=2)
        page.draw_circle((192, 192), 10, fill=0)

    found = drawing(draw, hints=frozenset({"dots"}))
    assert [(mark.place, mark.name) for mark in found.marks] == [
        ((0, 0.5), "white-circle"),
        ((1.5, 1.5), "black-circle"),
    ]


def test_a_text_layer_cannot_overrule_the_pixels():
    lying = [Character("7", Box(0.3, 0.2, 0.7, 0.8))]
    assert names(drawing(lambda page: page.insert_text((85, 110), "4", fontsize=38), characters=lying), (0, 0)) == "4"


def test_heavy_lines_are_told_from_light_ones_despite_an_outlier():
    weights = np.array([0.001] * 20 + [0.008, 0.009, 0.01, 0.011] * 5 + [0.041])
    assert (heaviness(weights) > 0.5).tolist() == [False] * 20 + [True] * 21
    assert heaviness(np.array([0.02, 0.021, 0.019, 0.02])) is None


def test_a_frame_that_is_not_drawn_has_no_borders_where_copies_are_expected():
    diagram = Diagram(Flat(np.zeros((7 * PITCH, 7 * PITCH), np.uint8), 2, 2, 3, 3), frozenset({"copies"}))
    assert set(borders_of(diagram).odds.values()) == {0}
