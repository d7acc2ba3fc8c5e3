"""Fillomino's regions: those that hold a given grow from it, and the others are counted by a flow."""

from collections.abc import Mapping

from solvers.grid import Cell, Size
from solvers.model import Lit, Model, Number
from solvers.rules.areas import grown_area
from solvers.rules.graph import distances
from solvers.rules.regions import Edge, borders, follows_borders


def polyominoes(model: Model, size: Size, givens: Mapping[Cell, int]) -> dict[Edge, Lit]:
    """Divides the grid so that neighbouring regions differ in area, and each given is its region's area."""
    joined = borders(model, size)
    total = size.rows * size.cols
    area = {cell: model.number(givens.get(cell, 1), givens.get(cell, total)) for cell in size.cells()}
    claims: dict[Cell, list[Lit]] = {cell: [] for cell in area}
    for root, number in givens.items():
        fits = {cell for cell in area if givens.get(cell, number) == number}
        member = grown_area(model, distances([root], fits.__contains__, number - 1), number - 1)
        follows_borders(model, size, joined, member)
        for cell, literal in member.items():
            model.linear([(area[cell], 1)], number, number, when=literal)
            claims[cell].append(literal)
    for a, b in size.edges():
        model.equal(area[a], area[b], when=joined[a, b])
        model.unequal(area[a], area[b], when=~joined[a, b])
    _count_hidden(model, size, joined, area, {cell: ~model.any_of(claims[cell]) for cell in area if cell not in givens})
    return joined


def _count_hidden(
    model: Model, size: Size, joined: Mapping[Edge, Lit], area: Mapping[Cell, Number], hidden: Mapping[Cell, Lit]
) -> None:
    """Each cell of a region without a given sends one unit to the region's first cell."""
    most = len(hidden)
    first = {cell: model.number(0, index) for index, cell in enumerate(hidden)}
    inflow: dict[Cell, list[tuple[Number, int]]] = {cell: [] for cell in hidden}
    for a, b in size.edges():
        if a in hidden and b in hidden:
            flow, carries = model.number(-most, most), model.all_of([joined[a, b], hidden[a]])
            model.linear([(flow, 1)], 0, 0, when=~carries)
            model.equal(first[a], first[b], when=carries)
            inflow[a].append((flow, 1))
            inflow[b].append((flow, -1))
    for index, (cell, is_hidden) in enumerate(hidden.items()):
        is_first, is_other = model.flag(), model.flag()
        model.exactly_one([is_first, is_other, ~is_hidden])
        model.linear([(first[cell], 1)], index, index, when=~is_other)
        model.linear([*inflow[cell], (area[cell], -1)], -1, -1, when=is_first)
        model.linear(inflow[cell], -1, -1, when=is_other)
