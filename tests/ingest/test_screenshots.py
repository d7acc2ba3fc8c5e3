"""Other people's screenshots, photographs and files, each drawn here in the style that it stands for."""

import cv2
import numpy as np
import pymupdf
import pytest
from PIL import Image, ImageChops, ImageOps, PngImagePlugin

import ingest
from ingest.booklet.survey import survey
from ingest.documents import open_document
from ingest.genres import all_genres
from ingest.layers.reading import Context
from ingest.solving.mending import doubts
from ingest.solving.transcription import transcribe
from tests.fixtures.pages import FIRST, FIRST_SOLVED, Booklet, Grid, rows_of
from tests.vision.test_finding import ruled, sizes
from vision.drawing import Drawing, Mark, between
from vision.geometry import Box
from vision.page.paper import levelling

QUEENS = ["baaaa", "bccaa", "bccdd", "bccdd", "bccde"]


@pytest.fixture
def sheet(tmp_path):
    sheet = Booklet(tmp_path)
    sheet.page.set_mediabox((0, 0, 260, 260))
    return sheet


def shot(sheet):
    pixmap = sheet.page.get_pixmap(dpi=120)
    return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)


def read(picture, tmp_path, genre="sudoku", name="shot.png", **options):
    picture.save(tmp_path / name, **options)
    (entry,) = ingest.read(tmp_path / name, genre=genre, jobs=1).puzzles
    return entry


def on_dark_surround(picture):
    return ImageOps.expand(ImageOps.crop(picture, 98), 98, (25, 30, 60))


LOOKS = {
    "dark mode": lambda picture: ImageOps.colorize(picture.convert("L"), (210, 220, 230), (30, 30, 40)),
    "a dark surround": on_dark_surround,
    "grey cells": lambda picture: ImageOps.colorize(picture.convert("L"), "black", (140, 140, 140)),
    "a steep turn": lambda picture: picture.rotate(33, Image.Resampling.BICUBIC, fillcolor="white"),
}


@pytest.mark.parametrize("look", LOOKS)
def test_a_screenshot_is_read_whatever_its_look(sheet, tmp_path, look):
    sheet.sudoku(left=60, top=60, pitch=35)
    assert rows_of(read(LOOKS[look](shot(sheet)), tmp_path)) == FIRST_SOLVED


def test_tiles_with_wider_gaps_between_the_boxes(sheet, tmp_path):
    grid = Grid(sheet.page, 50, 50, 38, 38)
    for row, col in np.ndindex(4, 4):
        at = row + 0.07 * (row // 2), col + 0.07 * (col // 2)
        sheet.page.draw_rect(grid.cell(*at, 0.04), color=None, fill=(0.7, 0.8, 0.9), radius=0.1)
        if FIRST[row][col] != ".":
            grid.write(FIRST[row][col], *at)
    assert rows_of(read(shot(sheet), tmp_path)) == FIRST_SOLVED


def test_regions_that_only_colour_shows(sheet, tmp_path):
    colours = dict(zip("abcde", [(1, 1, 0.6), (0.7, 1, 1), (1, 0.6, 0.6), (0.6, 0.6, 1), (0.5, 0.8, 0.5)]))
    for row, col in np.ndindex(5, 5):
        sheet.page.draw_rect(Grid(sheet.page, 50, 50, 30, 30).cell(row, col), width=0.4, fill=colours[QUEENS[row][col]])
    regions = read(shot(sheet), tmp_path, "star-battle").puzzle["regions"]
    assert ["".join(" bacde"[int(number)] for number in row.split()) for row in regions] == QUEENS


def test_a_solvers_aids_and_an_apps_text_are_set_aside(sheet, tmp_path):
    sheet.text("12. Expert", 12, left=60, right=250, size=14, font="hebo")
    sheet.page.draw_rect((60, 60, 200, 95), color=None, fill=(0.85, 0.9, 1))
    grid = sheet.sudoku(left=60, top=60, pitch=35)
    grid.write("3", -0.25, -0.25, size=0.28)
    grid.write("X", 3, 0, size=0.4)
    entry = read(shot(sheet), tmp_path)
    assert rows_of(entry) == FIRST_SOLVED
    assert "R1C1" in entry.warnings[0]


def test_clue_bands_that_are_ruled_and_dark(sheet, tmp_path):
    grid = sheet.grid(["......"] * 6, 40, 40)
    for index, clue in enumerate("54321", 1):
        for place in (0, index), (index, 0):
            sheet.page.draw_rect(grid.cell(*place), fill=(0.2, 0.2, 0.4))
            grid.write(clue, *place, color=1)
    assert rows_of(read(shot(sheet), tmp_path, "nonogram")) == ["#" * (5 - n) + "." * n for n in range(5)]


def test_the_pale_dots_of_a_small_division_sign(sheet, tmp_path):
    grid = sheet.grid(["...."] * 4, 10, 10, pitch=60, regions=["aabb", "ccdd", "eeff", "gghh"])
    grid.write("4÷", -0.27, -0.22, size=0.22, font="tiro")
    assert [mark.name for mark in read(shot(sheet), tmp_path, "tomtom").drawing.of_kind("text")] == ["4÷"]


def drawn(sheet):
    (entry,) = sheet.read(time_limit=0.2)
    return entry.drawing.size, {(mark.name, mark.place) for mark in entry.drawing.marks}


@pytest.fixture
def unknown(tmp_path):
    """A section whose grid is only drawn."""
    booklet = Booklet(tmp_path)
    booklet.section("1. Quibble (10 points)", "Draw whatever you like, as long as nobody has thought of it before.")
    return booklet


def test_circles_without_lines(unknown):
    grid, islands = Grid(unknown.page, 200, 200, 24, 24), {(0, 0): 2, (0, 2): 3, (0, 4): 1, (2, 0): 4, (2, 2): 5}
    islands |= {(3, 1): 1, (3, 4): 2, (4, 0): 3, (4, 2): 2}
    for place, number in islands.items():
        grid.circle(*place, 0.53)
        grid.write(str(number), *place)
    assert drawn(unknown) == ((5, 5), {(name, at) for at, n in islands.items() for name in (str(n), "white-circle")})


def test_boxes_with_signs_between_them(unknown):
    grid = Grid(unknown.page, 200, 200, 40, 40)
    for place in np.ndindex(4, 4):
        unknown.page.draw_rect(grid.cell(*place, 0.18))
    grid.write("3", 1, 2, size=0.45)
    grid.line((1.88, 0.58), (2, 0.42), (2.12, 0.58), width=1.4)
    assert drawn(unknown) == ((4, 4), {("3", (1, 2)), ("<", (2, 0.5))})


def test_hexagons_that_lie_on_a_side(unknown):
    grid = Grid(unknown.page, 300, 300, 30, 30)
    for col, row in ((c, r / 2) for c in range(-2, 3) for r in range(abs(c) - 4, 5 - abs(c), 2)):
        corners = complex(col * 3**0.5 / 2, row) + np.exp(1j * np.pi / 3 * np.arange(7)) / 3**0.5
        grid.line(*zip(corners.imag, corners.real))
    grid.write("4", -2, 0)
    assert drawn(unknown) == ((5, 9), {("4", (2, 0))})


def test_a_lane_that_curls_into_the_spine():
    page = cv2.erode(ruled(9, 9, 56), np.ones((2, 2)))
    ys, xs = np.indices(page.shape, np.float32)
    curl = (1 - xs / 300).clip(0, None) ** 3
    assert sizes(cv2.remap(page, xs - 25 * curl, ys - 30 * curl, cv2.INTER_LINEAR, borderValue=255), True) == [(9, 9)]


def test_a_steep_turn_on_a_speckled_table():
    page = np.where(cv2.GaussianBlur(np.random.default_rng(0).random((900, 900)), (0, 0), 1.5) > 0.51, 90, 255)
    page[210:690, 210:690] = cv2.erode(ruled(9, 9, 40), np.ones((2, 2)))
    turned = Image.fromarray(page.astype(np.uint8)).rotate(30, Image.Resampling.BICUBIC, fillcolor=255)
    assert abs(levelling(np.asarray(turned))[0][0, 1]) == pytest.approx(0.5, abs=0.01)


def test_notes_watermarks_and_a_backdrop(sheet, tmp_path):
    Image.new("RGB", (20, 20), (255, 250, 235)).save(tmp_path / "paper.png")
    sheet.page.insert_image(sheet.page.rect, filename=tmp_path / "paper.png")
    grid = sheet.sudoku(left=60, top=60, pitch=35)
    slant = pymupdf.Point(130, 130), pymupdf.Matrix(35)
    sheet.page.insert_text((50, 150), "DRAFT", fontsize=50, fill_opacity=0.4, morph=slant)
    sheet.page.add_text_annot(grid.cell(1, 1).tl, "Start here")
    (entry,) = sheet.read(genre="sudoku")
    assert (rows_of(entry), entry.warnings) == (FIRST_SOLVED, ())


def page_of(picture, path, **options):
    picture.save(path, **options)
    return open_document(path).page(1)


def test_odd_pictures_are_shown_as_they_are_meant(sheet, tmp_path):
    sheet.sudoku(left=60, top=60, pitch=35)
    picture, history = shot(sheet), PngImagePlugin.PngInfo()
    history.add_text("history", "x" * 3_000_000, zip=True)
    plain = page_of(picture, tmp_path / "long.png", pnginfo=history).image
    inks = Image.merge("CMYK", [*[Image.new("L", picture.size)] * 3, ImageChops.invert(picture.convert("L"))])
    reversed_inks = page_of(ImageChops.invert(inks), tmp_path / "inks.jpg", quality=95).image
    fax = page_of(picture.resize((picture.width, picture.height // 2)), tmp_path / "fax.tif", dpi=(200, 100)).image
    assert cv2.absdiff(plain, reversed_inks).mean() < 3
    assert cv2.absdiff(plain, fax).mean() < 5


def test_a_compact_scan_is_as_fine_as_its_mask(sheet, tmp_path):
    Image.new("L", (40, 40), 30).save(tmp_path / "ink.png")
    Image.fromarray(255 - ruled(9, 9, 60)).save(tmp_path / "mask.png")
    ink, mask = ((tmp_path / name).read_bytes() for name in ("ink.png", "mask.png"))
    sheet.page.insert_image(sheet.page.rect, stream=ink, mask=mask)
    assert sizes(open_document(sheet.saved()).page(1).image, True) == [(9, 9)]


def transcript(genre, size, *marks, overrides=None, **fields):
    drawing = Drawing(tiling="squares", size=size, marks=marks, explained=1, **fields)
    return transcribe(all_genres()[genre], drawing, Context(), overrides)


@pytest.mark.parametrize(("other", "across"), [("17", 17), ("77", None)])
def test_a_sum_beyond_the_limits_is_read_otherwise_or_reported(other, across):
    clue = Mark("text", ((0, 0),), (("79", 0.9), (other, 0.1)), "upper-right")
    found = transcript("kakuro", (3, 3), Mark.of("symbol", "diagonal", (0, 0)), clue)
    assert (found.puzzle and found.puzzle.across[0, 0]) == across
    assert across or "79, which is impossible" in found.problem


def test_a_cage_beyond_the_limits_is_reported():
    assert "88+" in transcript("tomtom", (3, 3), Mark.of("text", "88+", (0, 0), part="upper-left")).problem


def test_the_only_line_without_clues_is_doubtful():
    clues = [Mark.of("text", 1, place) for index in range(5) for place in ((index, -1), (-1, index))]
    assert [doubt.place for doubt in doubts(transcript("nonogram", (5, 5), *clues[1:]))] == ["the clue left of row 1"]


def test_dark_mode_leaves_the_colours_of_circles_open():
    disc = Mark.of("symbol", "black-circle", (0, 0))
    readings = (transcript("masyu", (4, 4), disc, overrides={"polarity": rank}, negative=True) for rank in (0, 1))
    assert [found.puzzle.circles[0, 0] for found in readings] == ["b", "w"]


@pytest.mark.parametrize(("cell", "is_left_over"), [((0, 0), False), ((2, 1), True)])
def test_only_borders_that_follow_from_the_givens_are_an_editors(cell, is_left_over):
    row, col = cell
    borders = [Mark.of("border", "thick", between(cell, other)) for other in ((row + 1, col), (row, col + 1))]
    assert bool(transcript("fillomino", (4, 4), Mark.of("text", 1, (0, 0)), *borders).leftovers) == is_left_over


def test_a_dark_board_is_found_beside_a_light_grid_with_black_cells(tmp_path):
    picture = ruled(6, 6, 50, page=np.full((420, 900), 255, np.uint8))
    picture[60:160, 60:260] = 0
    picture[:, 450:] = 255 - ruled(5, 5, 60, page=np.full((420, 450), 235, np.uint8))
    page = page_of(Image.fromarray(np.pad(picture, ((0, 300), (0, 0)), constant_values=255)), tmp_path / "both.png")
    assert [(lattice.rows, lattice.cols) for lattice in survey(page, 1).lattices] == [(6, 6), (5, 5)]


def test_a_pale_hairline_keeps_its_colour_on_a_grey_page(sheet):
    sheet.page.draw_line((20, 100), (240, 100), color=(0.8, 0.8, 1), width=0.3)
    sheet.page.draw_line((20, 200), (240, 200), width=2)
    page = open_document(sheet.saved()).page(1)
    chromas = [np.ptp(page.colours(Box(100, y - 5, 110, y + 5).scaled(150 / 72)), axis=2).max() for y in (100, 200)]
    assert chromas[0] > 24 > chromas[1] == 0
