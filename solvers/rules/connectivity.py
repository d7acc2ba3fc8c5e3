"""Rules that keep cells in one piece."""

from collections.abc import Callable, Mapping

from solvers.grid import Cell, around
from solvers.model import FALSE, TRUE, Lit, Model


def rooted(model: Model, is_child: Mapping[Cell, Lit], link: Callable[[Cell, Cell], Lit], depth: int) -> None:
    """Each child hangs on a lower neighbour to which it has a `link`, so links lead to a cell that is no child."""
    height = {cell: model.number(0, depth) for cell in is_child}
    hangs: dict[tuple[Cell, Cell], Lit] = {}
    for cell, child in is_child.items():
        if child == FALSE:
            continue
        parents = model.flags(other for other in around(cell) if other in height and link(cell, other) != FALSE)
        model.exactly_one([~child, *parents.values()])
        for other, is_parent in parents.items():
            model.implies(is_parent, [link(cell, other), ~hangs.get((other, cell), FALSE)])
            model.less(height[other], height[cell], when=is_parent)
            hangs[cell, other] = is_parent


def after_the_first(model: Model, active: Mapping[Cell, Lit]) -> dict[Cell, Lit]:
    """Holds for each active cell but one: a cell that is known to be active, or else the first."""
    earlier, later = FALSE, {}
    for cell in sorted(active, key=lambda cell: active[cell] != TRUE):
        later[cell] = model.all_of([active[cell], earlier])
        earlier = model.any_of([earlier, active[cell]])
    return later


def connected(model: Model, active: Mapping[Cell, Lit]) -> None:
    """The active cells form at most one area."""
    rooted(model, after_the_first(model, active), lambda _, parent: active[parent], len(active))
