"""No Same Sums by listing every region that could occur. Where numbers repeat densely, those are few."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from solvers.grid import Cell, Grid
from solvers.model import Lit, Model, Unknowns
from solvers.rules.pieces import by_place, corners_of
from solvers.rules.regions import tiling

_MAX_REGIONS = 60_000
_MAX_AREA = 30


def possible_regions(model: Model, numbers: Grid[int]) -> list[tuple[Cell, ...]] | None:
    """Each area that neither holds nor touches a second copy of one of its numbers; `None` if there are too many."""
    size = numbers.size
    clashes: dict[Cell, set[Cell]] = {cell: set() for cell in size.cells()}
    for equals in numbers.groups():
        for cell, twin in permutations(equals, 2):
            model.check_budget()
            for near in (twin, *size.touching(twin)):
                clashes[cell].add(near)
                clashes[near].add(cell)
    found: list[tuple[Cell, ...]] = []
    for first in size.cells():
        model.check_budget()
        # Each entry: an area, the cells by which it may grow, and those that were offered to it already.
        pending: list[tuple[tuple[Cell, ...], list[Cell], set[Cell]]] = [((), [first], {first})]
        while pending:
            area, frontier, offered = pending.pop()
            for index, cell in enumerate(frontier):
                if cell not in clashes[cell] and clashes[cell].isdisjoint(area):
                    fresh = [other for other in size.neighbours(cell) if other > first and other not in offered]
                    found.append((*area, cell))
                    pending.append((found[-1], frontier[index + 1 :] + fresh, offered.union(fresh)))
            if len(found) > _MAX_REGIONS or len(area) > _MAX_AREA:
                return None
    return found


def tiling_with_distinct_sums(model: Model, numbers: Grid[int], possible: Sequence[tuple[Cell, ...]]) -> Unknowns:
    """Regions that differ only in blank cells share a core. The rules speak of the cores, which are far fewer."""
    shapes: dict[frozenset[Cell], list[tuple[Cell, ...]]] = defaultdict(list)
    for region in possible:
        shapes[frozenset(cell for cell in region if numbers[cell] is not None)].append(region)
    covering: dict[Cell, list[Lit]] = {cell: [] for cell in numbers.size.cells()}
    with_sum: dict[int, list[Lit]] = defaultdict(list)
    # For each vertex and number, the cores that have the number, with their regions at that vertex.
    claims: dict[tuple[Cell, int], list[Lit]] = defaultdict(list)
    placed: dict[tuple[Cell, ...], Lit] = {}
    for core, regions in shapes.items():
        model.check_budget()
        placed |= (own := model.flags(regions))
        model.at_most_one(own.values())
        is_used, held = model.any_of(own.values()), [numbers[cell] or 0 for cell in core]
        with_sum[sum(held)].append(is_used)
        for cell, options in by_place(own, lambda cell: [cell]).items():
            covering[cell].append(is_used if len(options) == len(own) else model.any_of(options))
        for vertex, options in by_place(own, corners_of).items() if core else ():
            reaches = is_used if len(options) == len(own) else model.any_of(options)
            for number in held:
                claims[vertex, number].append(reaches)
    for options in covering.values():
        model.exactly_one(options)
    for options in (*with_sum.values(), *claims.values()):
        model.at_most_one(options)
    return tiling(model, list(placed.items()))
