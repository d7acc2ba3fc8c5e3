import pytest

from solvers import InvalidPuzzle, puzzle_from_json, puzzle_to_json

ROW = ["1 1", "2 2"]
NONE = [None, None]


@pytest.mark.parametrize(
    ("genre", "fields", "complaint"),
    [
        ("tapas", {}, "there is no genre 'tapas'"),
        ("tapa", {}, "missing required field `clues`"),
        ("tapa", {"clues": ["."], "rows": []}, "unknown field `rows`"),
        ("tapa", {"clues": ". 3"}, "a grid is a list of strings"),
        ("tapa", {"clues": [". .", ". q"]}, "row 2, column 2: 'q' is not a clue of this grid - at `$.clues`"),
        ("tapa", {"clues": [". .", "."]}, "row 2 has 1 cells, but row 1 has 2"),
        ("tapa", {"clues": [". 1,1,1,1,1"]}, "R1C2 must have one to four numbers"),
        ("tapa", {"clues": ["."] * 121}, "1 to 120 rows and columns"),
        ("nonogram", {"rows": [], "columns": [[1]]}, "1 to 120 rows and columns"),
        ("nonogram", {"rows": [[-1]], "columns": [[1]]}, "$.rows[0][0]"),
        ("snake", {"marks": [". ."], "rows": NONE, "columns": NONE}, "`rows` has 2 entries, but the grid needs 1"),
        ("snake-cipher", {"marks": ["."], "rows": ["ab"], "columns": [1]}, "$.rows[0]"),
        ("sudoku", {"givens": [". 3", ". ."], "regions": ROW}, "3 in R1C2 of `givens` must be 1 to 2"),
        ("sudoku", {"givens": [". .", ". ."], "regions": ["1 1", "1 2"]}, "region of R1C1 has 3 cells, not 2"),
        ("tomtom", {"regions": ROW, "clues": ["3+ 2x", ". ."]}, "one region has clues in R1C1 and R1C2"),
        ("tomtom", {"regions": ROW, "clues": ["3% .", ". ."]}, "'3%' in R1C1 is not a clue"),
        ("tomtom", {"regions": ROW, "clues": [". .", ". ."], "numbers": [1, 1]}, "2 different numbers"),
        ("kakuro", {"blocked": ["# #"], "across": ["3 ."], "down": [". ."]}, "R1C1 has no white cell after it"),
        ("fuzuli", {"symbols": ["A"], "givens": ["B"]}, "'B' in R1C1 is neither a symbol nor 'x'"),
        ("top-heavy", {"symbols": ["A"], "givens": ["."]}, "`symbols` must be numbers"),
        ("no-three", {"circles": [". o"]}, "`circles` is 1x2, but must be 1x1"),
        ("rail-pool", {"regions": ["1 1"], "clues": ["2 2"], "blocked": [". ."]}, "R1C1 lists a number twice"),
        ("traffic-loop", {"signs": ["left"], "blocked": ["#"]}, "R1C1 is blocked"),
        ("yin-yang-thermo", {"circles": [". . ."], "thermometers": [[[0, 0], [0, 2]]]}, "jumps after R1C1"),
        ("yin-yang-matryoshka", {"circles": ["."], "rectangles": [[0, 0, 1, 1]]}, "rectangle 1 must be"),
        ("yin-yang-inverse-regions", {"circles": [". . ."], "regions": ["1 1 2"]}, "the same shape"),
        ("s-policy-double", {"cells": ["o o"], "pieces": {}}, "R1C2 of `cells` lies between two hexagons"),
    ],
)
def test_a_mistake_is_reported_with_its_place(genre, fields, complaint):
    with pytest.raises(InvalidPuzzle) as error:
        puzzle_from_json(genre, fields)
    assert complaint in str(error.value)


def test_grids_are_written_in_aligned_rows():
    puzzle = puzzle_from_json("tapa", {"clues": ["1,? .", ". 3"]})
    assert puzzle.clues[0, 0] == (1, "?")
    assert puzzle_to_json(puzzle) == {"clues": ["1,? .", ".   3"]}
