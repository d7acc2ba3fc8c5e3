"""Genres that divide the grid into regions."""

from samples.drawing.figure import Figure
from samples.drawing.lattice import lattice
from samples.drawing.numbers import write_cells
from samples.drawing.solutions import division, write_entries
from samples.drawing.symbols import star, stone
from samples.genres import genre
from samples.keys.dots import DottedCells, Spot, per_region
from samples.keys.spelling import LAST_DIGIT, Spelling
from samples.printing.canvas import WHITE
from solvers.genres.fillomino import Fillomino
from solvers.genres.no_same_sums import NoSameSums
from solvers.genres.shikaku import Shikaku
from solvers.genres.star_division import StarDivision
from solvers.puzzle import Board

_DIVIDE = "Divide the grid along its lines into"
_SIZE = "the size of the region that each dot lies in"


def _star_counts(puzzle: StarDivision, board: Board) -> dict[Spot, str]:
    return per_region(board, lambda region: sum(puzzle.clues[cell] == "*" for cell in region), board)


@genre(
    StarDivision,
    "Star Division",
    DottedCells("the number of stars in each dot's region", _star_counts),
    f"{_DIVIDE} regions, each with at least one star and without a 2x2 block of cells. A number counts the stars in "
    "its region. A region may hold several numbers, or none.",
)
def star_division(figure: Figure, puzzle: StarDivision) -> None:
    lattice(figure, dashed=True)
    division(figure, figure.solution)
    write_cells(figure, ((cell, clue) for cell, clue in puzzle.clues if clue != "*"))
    for cell in puzzle.clues.where("*"):
        star(figure, figure.centre(cell))


def _sums(puzzle: NoSameSums, board: Board) -> dict[Spot, str]:
    return per_region(board, lambda region: sum(puzzle.numbers[cell] or 0 for cell in region), board)


@genre(
    NoSameSums,
    "No Same Sums",
    DottedCells(
        "the sum of the numbers in the region that each dot lies in",
        _sums,
        Spelling(remark=f"Leave out any minus sign. {LAST_DIGIT}"),
    ),
    f"{_DIVIDE} regions. No number appears twice in a region, nor in two regions that touch, even at a corner. "
    "The numbers of each region add up to a sum that no other region has.",
)
def no_same_sums(figure: Figure, puzzle: NoSameSums) -> None:
    lattice(figure, dashed=True)
    division(figure, figure.solution)
    write_cells(figure, puzzle.numbers)


def _sizes(puzzle: Shikaku, board: Board) -> dict[Spot, str]:
    return per_region(board, len, (cell for cell in board if puzzle.clues[cell] is None))


@genre(
    Shikaku,
    "Shikaku",
    DottedCells(_SIZE, _sizes),
    f"{_DIVIDE} rectangles. Each holds exactly one clue, which is its size in cells. "
    "A question mark stands for any size.",
)
def shikaku(figure: Figure, puzzle: Shikaku) -> None:
    lattice(figure, dashed=True)
    division(figure, figure.solution)
    disc = figure.style.pick("shikaku_disc", "none", "none", "none", "white", "black")
    if disc == "none":
        return write_cells(figure, puzzle.clues)
    type_ = figure.type(min(figure.clue_height, 0.4), WHITE if disc == "black" else None)
    for cell, clue in puzzle.clues:
        stone(figure, figure.centre(cell), disc == "black", 0.39)
        figure.write(figure.centre(cell), clue, type_, room=0.52)


@genre(
    Fillomino,
    "Fillomino",
    DottedCells(_SIZE),
    f"{_DIVIDE} regions, so that no two of the same size share an edge. A number gives the size of its region in "
    "cells. A region may hold several numbers, or none.",
)
def fillomino(figure: Figure, puzzle: Fillomino) -> None:
    lattice(figure, dashed=True)
    write_cells(figure, puzzle.givens)
    shown = figure.style.pick("fillomino_solution", "borders", "borders and numbers", "borders and numbers", "numbers")
    if "borders" in shown:
        division(figure, figure.solution)
    if "numbers" in shown:
        write_entries(figure, puzzle.givens.where())
