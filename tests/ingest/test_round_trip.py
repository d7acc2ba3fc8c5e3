"""Draw a puzzle in a random style, read it back, and get the same solution and key."""

import pytest

import ingest
from benchmarks.round_trip import outcomes, round_trip
from samples.__main__ import write_booklets
from samples.booklet import Section, Style, typeset
from samples.stock import stock
from solvers import puzzle_from_json
from solvers.genres import genre_ids

# Styles that once showed a fault.
REGRESSIONS = [
    pytest.param("akari", 4, id="light lines beside a black cell are no digit"),
    pytest.param("kakuro", 32, id="a thin diagonal in a corner cell"),
    pytest.param("kakuro", 1024, id="a light line inside the frame"),
    pytest.param("loop-double-or-nothing", 53, id="one character for two kinds of cell"),
    pytest.param("magnets", 55, id="plates that suggest twice the pitch"),
    pytest.param("rail-pool-complete-liar", 96, id="commas between a region's numbers"),
    pytest.param("snake", 126, id="an outlined end that reaches the cell's rim"),
    pytest.param("star-division", 153, id="outlined stars with a grey inside"),
    pytest.param("top-heavy-toroidal-regions", 188, id="a heading on two lines"),
    pytest.param("fuzuli-toroidal-regions", 1016, id="ragged copies around the grid"),
    pytest.param("tents-double", 1136, id="long dashes that form crosses"),
    pytest.param("twopa", 1157, id="OCR capitalises For"),
    pytest.param("yin-yang-matryoshka", 1170, id="inset outlines on a dark tint"),
    pytest.param("yin-yang-thermo", 1173, id="an outlined bulb is no white circle"),
    pytest.param("cross-the-streams", 2011, id="a badge behind the clues does not cost a column"),
    pytest.param("kropki", 10184, id="dashes too sparse to join their frame"),
    pytest.param("kurotto", 10219, id="OCR takes a 0 for an O"),
    pytest.param("no-same-sums", 2087, id="a minus sign that touches its digit"),
    pytest.param("s-policy-double", 2121, id="dashed hexagons"),
    pytest.param("s-policy-double", 10517, id="a bank that looks like a grid"),
    pytest.param("star-battle", 3299, id="a row of stars as the count"),
    pytest.param("tents", 3339, id="answer rings beside a paragraph"),
    pytest.param("tomtom", 10876, id="a hyphen of a few pixels"),
    pytest.param("top-heavy", 3361, id="a solution in pale digits"),
    pytest.param("skyscrapers", 1091, id="a comma that hangs below its list"),
    pytest.param("snake-cipher", 21316, id="an outlined end just inside all four lines"),
    pytest.param("loop-double-or-nothing", 20500, id="crosses that halve the pitch"),
    pytest.param("loop-double-or-nothing", 20504, id="OCR doubles an I"),
    pytest.param("kropki", 20371, id="dots that hide most lines of a small grid"),
    pytest.param("traffic-loop", 21945, id="a column of signs draws the lines aside"),
    pytest.param("magnets-double-length", 20642, id="OCR makes a word of a ruled band"),
    pytest.param("cross-the-streams", 50070, id="a badge right above a column's clues"),
    pytest.param("cross-the-streams", 50086, id="a badge that stands apart from its label"),
    pytest.param("magnets", 50579, id="white letters in a banner are no clue"),
    pytest.param("fuzuli-toroidal-regions", 50202, id="a C and its bracket are no 0"),
    pytest.param("slitherlink", 41225, id="the caption of an overlooked solution"),
    pytest.param("kakuro", 60339, id="a solution in grey digits among grey cells"),
]


@pytest.mark.parametrize(("genre", "seed"), [*((genre, 7000 + n) for n, genre in enumerate(genre_ids())), *REGRESSIONS])
def test_what_is_drawn_is_read_back(genre, seed, tmp_path):
    assert round_trip(genre, seed, tmp_path) == [("right", ""), ("right", "")]


def test_every_solver_has_a_printed_form():
    assert [genre.id for genre in ingest.list_genres()] == list(genre_ids())


def test_the_typed_puzzle_is_the_one_that_was_drawn(booklet):
    path, printed = booklet
    tapas = [entry for entry in ingest.read(path).puzzles if entry.genre == "tapa"]
    assert [puzzle_from_json("tapa", entry.puzzle) for entry in tapas] == [one.puzzle for one in printed.printed[:2]]


def test_a_puzzle_without_an_example_is_a_puzzle(tmp_path):
    printed = typeset([Section("kurotto", None, stock("kurotto")[:2])], Style.house())
    (path := tmp_path / "plain.pdf").write_bytes(printed.pdf)
    assert outcomes(printed, ingest.read(path)) == [("right", ""), ("right", "")]


@pytest.mark.slow
def test_the_sample_booklets_are_solved_without_a_warning(tmp_path):
    for path in write_booklets(tmp_path):
        entries = ingest.read(path).puzzles
        assert [(entry.title, entry.message) for entry in entries if not entry.answer or entry.warnings] == []
