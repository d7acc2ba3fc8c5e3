"""The genres of numbers: their ways of print, and the clue forms and variants that their stock lacks."""

from random import Random

import pytest
from msgspec import structs

from ingest.genres import genre_named
from ingest.layers.legends import symbols_of
from ingest.layers.outside import LineSums
from ingest.layers.reading import Context
from ingest.solving.transcription import transcribe
from samples.generators import draft
from samples.stock import stock
from solvers.genres import puzzle_type
from solvers.grid import Grid, Size
from tests.solvers import candidates
from tests.solvers.test_brute_force import assert_agree, loosened
from vision.drawing import Mark


@pytest.mark.parametrize(
    ("text", "sums"), [("14", (14,)), ("1414", (14, 14)), ("711", (7, 11)), ("121", None), ("1?", ("1?",))]
)
def test_tight_sums_are_parted_only_in_one_way(text, sums):
    assert LineSums("?").several(28, text) == sums


def test_a_list_of_letters_may_lose_a_comma():
    assert symbols_of("(A,BC)") == ("A", "B", "C")


@pytest.mark.parametrize("by_digit", [False, True])
def test_hidden_digits_agree_with_the_checker(by_digit):
    kind, givens = puzzle_type("japanese-sums"), Grid.of(Size(1, 4), {})
    for sums in [("?",), ("??",), ("1?",), ("?2", "?"), ("?", 3)]:
        puzzle = kind(("3", "5", "7"), givens, (sums,), (None,) * 4, by_digit)
        assert assert_agree(puzzle, candidates.listed_symbols(puzzle, None))


@pytest.mark.parametrize("genre", ["easy-as-abc+diagonal", "doppelblock+anti-knight"])
def test_variants_pass_over_cells_without_a_symbol(genre):
    full = draft(genre.partition("+")[0], Size(4, 4), Random(0))
    puzzle = puzzle_type(genre)(**structs.asdict(loosened(Random(0), full.puzzle, 1)))
    assert assert_agree(puzzle, candidates.latin_squares(puzzle, full.solution))


def test_outside_letters_in_their_order_are_no_list():
    genre, (puzzle, _) = genre_named("easy-as-abc"), stock("easy-as-abc")[0]
    drawing = genre.drawing(structs.replace(puzzle, top=("A", "B", None, None)))
    bare = structs.replace(drawing, marks=tuple(mark for mark in drawing.marks if mark.kind != "caption"))
    found = transcribe(genre, bare, Context("Place the letters A to C."))
    assert (found.puzzle.symbols, found.puzzle.top) == (("A", "B", "C"), ("A", "B", None, None))


def test_a_corridor_with_both_ends_at_the_frame_needs_an_arrow():
    genre, (puzzle, _) = genre_named("magic-labyrinth"), stock("magic-labyrinth")[0]
    winding = tuple(cell for r, row in enumerate(puzzle.size.row_lines()) for cell in row[:: -1 if r % 2 else 1])
    drawing = genre.drawing(structs.replace(puzzle, corridor=winding))
    assert "entrance" in transcribe(genre, drawing, Context()).problem
    entered = structs.replace(drawing, marks=(*drawing.marks, Mark("marker", ((0, -1),), (), points="right")))
    found = transcribe(genre, entered, Context())
    assert (found.puzzle.corridor, found.markers.lines.lines) == (winding, ())
