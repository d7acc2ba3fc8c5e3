"""Rules about shaded cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from solvers.grid import STEPS, Cell, Size, moved

if TYPE_CHECKING:
    from solvers.model import Lit, Model


def connected(model: Model, active: Mapping[Cell, Lit]) -> None:
    """The active cells form at most one area: each but the first hangs on a lower neighbour."""
    height = {cell: model.new_int_var(0, len(active), "") for cell in active}
    earlier = model.false
    for cell, literal in active.items():
        parents = model.flags(other for step in STEPS.values() if (other := moved(cell, step)) in active)
        for other, is_parent in parents.items():
            model.add_implication(is_parent, active[other])
            model.add(height[other] < height[cell]).only_enforce_if(is_parent)
        model.add_bool_or([~literal, ~earlier, *parents.values()])
        earlier = model.any_of([earlier, literal])


def no_2x2(model: Model, size: Size, active: Mapping[Cell, Lit]) -> None:
    for block in size.blocks():
        model.forbid(active[cell] for cell in block)


def line_counts(model: Model, size: Size, active: Mapping[Cell, Lit], counts: Sequence[int | None]) -> None:
    """`counts` holds a number or `None` for every row, then for every column."""
    for line, count in zip(size.lines(), counts):
        model.count((active[cell] for cell in line), count)
