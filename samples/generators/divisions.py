"""Drafts of the genres whose grid is divided."""

from itertools import product
from random import Random
from typing import Any

from samples.generators.draft import Draft, expect, shuffled
from samples.generators.shadings import one_clue_each
from samples.generators.shapes import makes_no_2x2, random_regions
from solvers.genres.no_same_sums import NoSameSums
from solvers.genres.s_policy_double import Shape, SPolicyDouble, placements
from solvers.genres.shikaku import Shikaku
from solvers.genres.star_division import StarDivision
from solvers.grid import Cell, Grid, Size
from solvers.rules.regions import numbered

# The seven tetrahexes, in doubled columns.
_BANK = {
    "I": ["o.o.o.o"],
    "O": ["o.o.", ".o.o"],
    "S": ["o.o...", "...o.o"],
    "P": ["o.o.o", "...o."],
    "L": ["o.o.o.", ".....o"],
    "C": [".o.o.", "o...o"],
    "Y": ["o...", ".o.o", "o..."],
}


def shikaku(rng: Random, size: Size) -> Draft:
    free, boxes = set(size.cells()), []
    for r, c in size.cells():
        if (r, c) in free:
            options = [list(product(range(r, r + h), range(c, c + w))) for h in range(1, 6) for w in range(1, 6)]
            fitting = [box for box in options if len(box) <= 12 and free.issuperset(box)]
            boxes.append(rng.choice(fitting[1:] or fitting))
            free.difference_update(boxes[-1])
    return one_clue_each(rng, boxes, numbered(boxes), lambda clues: Shikaku(Grid.of(size, clues)))


def star_division(rng: Random, size: Size) -> Draft:
    groups = random_regions(rng, size, range(3, size.cols + 2), makes_no_2x2)

    def starred(stars: set[Cell]) -> Draft:
        counts = {cell: len(stars.intersection(group)) for group in groups for cell in group}
        clues: dict[Cell, Any] = {cell: "*" if cell in stars else count for cell, count in counts.items()}

        def nudge(cell: Cell) -> Draft:
            group = next(group for group in groups if cell in group)
            return starred(stars ^ set(rng.choices([cell, *group], k=2)))

        return Draft(StarDivision(Grid.of(size, clues)), numbered(groups), nudge)

    return starred({cell for group in groups for cell in rng.sample(group, rng.randint(1, (len(group) + 1) // 2))})


def no_same_sums(rng: Random, size: Size) -> Draft:
    """Uses few different numbers, since each repeat keeps two regions apart."""
    groups = random_regions(rng, size, (2, 3, 3, 4))
    reach = {cell: {*group}.union(*map(size.touching, group)) for group in groups for cell in group}
    barred = {
        cell: [at for group in groups if near.intersection(group) for at in group] for cell, near in reach.items()
    }
    palette = shuffled(rng, range(-4, 2 * size.rows + 6))

    def filled(numbers: dict[Cell, int], cells: list[Cell]) -> Draft:
        numbers = {cell: number for cell, number in numbers.items() if cell not in cells}
        for cell in cells:
            used = {numbers.get(other) for other in barred[cell]}
            if (options := [number for number in palette if number not in used]) and rng.random() < 0.97:
                numbers[cell] = rng.choice(options[:2])
        puzzle = NoSameSums(Grid.of(size, numbers))
        return Draft(puzzle, numbered(groups), lambda at: filled(numbers, [at, *rng.sample(size.touching(at), 2)]))

    return filled({}, shuffled(rng, size.cells()))


def s_policy_double(rng: Random, size: Size) -> Draft:
    """Drops the pieces, as many as the size has room for, onto a growing heap. The gaps are blackened."""
    letters = rng.sample(sorted(_BANK), min(max(size.rows * size.cols // 9, 2), len(_BANK)))
    bank: dict[str, Shape] = {
        letter: Grid(["o" if mark == "o" else None for mark in row] for row in _BANK[letter]) for letter in letters
    }
    field = Size(size.rows, 2 * size.cols)
    hexagons = [cell for cell in field.cells() if sum(cell) % 2 == 0]
    board: dict[Cell, str] = {}
    for letter in shuffled(rng, letters * 2):
        expect(options := placements(bank[letter].where(), set(hexagons) - board.keys()))
        lowest = sorted(shuffled(rng, options), key=lambda piece: sum(r for r, _ in piece))
        board |= dict.fromkeys(rng.choice(lowest[:16]), letter)
    cells: dict[Cell, Any] = {cell: "o" if cell in board else "#" for cell in hexagons}
    return Draft(SPolicyDouble(Grid.of(field, cells), bank), board)
