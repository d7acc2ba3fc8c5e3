"""The rules of No Same Sums: regions that keep their distance and differ in sum."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from solvers.grid import Cell, Size
from solvers.model import FALSE, Lit, Model
from solvers.rules.graph import distances
from solvers.rules.regions import Division, follows_borders


def room_among(size: Size, start: Cell, rivals: Sequence[Cell]) -> Collection[Cell]:
    """The cells that a region can reach from `start` without touching another of the `rivals`."""
    barred = {near for cell in rivals if cell != start for near in (cell, *size.touching(cell))}
    return distances([start], lambda cell: size.holds(cell) and cell not in barred, size.rows * size.cols)


def regions_apart(model: Model, division: Division, cells: Sequence[Cell]) -> None:
    """The regions of `cells` are all different, and do not touch even at a corner."""
    size = division.size
    at_corner: dict[Cell, list[Lit]] = {}
    for start in cells:
        model.check_budget()
        member = model.flags(room_among(size, start, cells), {start: True})
        follows_borders(model, size, division.joined, member)
        for block in size.blocks() or size.edges():
            at_corner.setdefault(block[0], []).append(model.any_of(member.get(cell, FALSE) for cell in block))
    for claims in at_corner.values():
        model.at_most_one(claims)


def distinct_sums(model: Model, division: Division, numbers: Mapping[Cell, int]) -> None:
    """No two regions have the same sum, given that no number repeats in a region."""
    low, high = sum(min(n, 0) for n in set(numbers.values())), sum(max(n, 0) for n in set(numbers.values()))
    sums = []
    for anchor, member in division.members.items():
        total = model.number(low, high)
        model.linear([(total, -1), *((member[cell], n) for cell, n in numbers.items() if cell in member)], 0, 0)
        sums.append((total, model.any_of(member.values()) if anchor is None else member[anchor]))
    for (first, first_exists), (second, second_exists) in combinations(sums, 2):
        model.unequal(first, second, when=model.all_of([first_exists, second_exists]))
