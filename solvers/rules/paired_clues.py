"""Regions that each hold two clues, which together limit the area."""

from collections.abc import Mapping, Sequence

from solvers.grid import Cell, Size
from solvers.model import TRUE, Model
from solvers.rules.connectivity import rooted
from solvers.rules.graph import distances
from solvers.rules.regions import Division, borders, follows_borders

Areas = Mapping[tuple[Cell, Cell], Sequence[int]]


def regions_of_pairs(model: Model, size: Size, clues: Sequence[Cell], areas: Areas) -> Division:
    """`areas` has for each pair of clues, in their order, the areas that their region may have, the largest last.

    Each clue has the cells of its region, whichever its partner is. That is far quicker than leaving them to the first.
    """
    free, rooms = set(size.cells()).difference(clues), _rooms(model, size, clues, areas)
    joined, paired = borders(model, size), model.flags(rooms)
    members = {}
    for clue in clues:
        model.check_budget()
        own = {pair: literal for pair, literal in paired.items() if clue in pair}
        model.exactly_one(own.values())
        member = model.flags(sorted(set[Cell]().union(*(rooms[pair] for pair in own))))
        members[clue] = member = member | {cell: on for pair, on in own.items() for cell in pair} | {clue: TRUE}
        follows_borders(model, size, joined, member)
        area = model.number(2, max((areas[pair][-1] for pair in own), default=2))
        model.linear([(area, -1), *((literal, 1) for literal in member.values())], 0, 0)
        for pair, literal in own.items():
            model.implies(literal, [~member[cell] for cell in member if cell in free and cell not in rooms[pair]])
            model.linear([(area, 1)], areas[pair][0], areas[pair][-1], literal)
            for gap in set(range(areas[pair][0], areas[pair][-1])).difference(areas[pair]):
                model.unequal(area, model.number(gap, gap), literal)
    for cell in sorted(free):
        model.count((member[cell] for member in members.values() if cell in member), 2)
    is_child = dict.fromkeys(size.cells(), TRUE)
    is_child |= {clue: model.any_of(on for (_, second), on in paired.items() if second == clue) for clue in clues}
    rooted(
        model,
        size,
        is_child,
        lambda cell, parent: joined[cell, parent],
        max((areas[pair][-1] for pair in rooms), default=0),
    )
    return Division(size, joined, {})


def _rooms(model: Model, size: Size, clues: Sequence[Cell], areas: Areas) -> dict[tuple[Cell, Cell], set[Cell]]:
    """For each pair that is near enough, the cells without a clue that its region can reach."""
    free, steps, rooms = set(size.cells()).difference(clues), {}, {}
    for clue in clues:
        model.check_budget()
        steps[clue] = distances([clue], free.__contains__, len(free))
    for (a, b), possible in areas.items():
        model.check_budget()
        apart = min((steps[a][at] + 1 for at in size.around(b) if at in steps[a]), default=None)
        if possible and apart is not None and apart < possible[-1]:
            room = rooms[a, b] = set[Cell]()
            for cell in free & (steps[a].keys() | steps[b].keys()):
                near, far = sorted(steps[clue].get(cell, len(free) + 2) for clue in (a, b))
                # A tree through three cells has at least half as many edges as a round trip through them.
                if apart + near + min(far, near + apart) <= 2 * (possible[-1] - 1):
                    room.add(cell)
    return rooms
