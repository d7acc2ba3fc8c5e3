"""Local rules about shaded cells."""

from collections.abc import Mapping, Sequence

from solvers.grid import Cell, Size
from solvers.model import TRUE, Lit, Model


def inverse(active: Mapping[Cell, Lit]) -> dict[Cell, Lit]:
    return {cell: ~literal for cell, literal in active.items()}


def no_2x2(model: Model, size: Size, active: Mapping[Cell, Lit]) -> None:
    for block in size.blocks():
        model.forbid([active[cell] for cell in block])


def no_checkerboard(model: Model, size: Size, active: Mapping[Cell, Lit]) -> None:
    for block in size.blocks():
        a, b, c, d = (active[cell] for cell in block)
        model.forbid([a, ~b, ~c, d])
        model.forbid([~a, b, c, ~d])


def not_adjacent(model: Model, size: Size, active: Mapping[Cell, Lit]) -> None:
    for first, second in size.edges():
        model.forbid([active[first], active[second]])


def not_touching(model: Model, size: Size, active: Mapping[Cell, Lit]) -> None:
    """No two active cells share an edge or a corner."""
    if min(size) == 1:
        not_adjacent(model, size, active)
    for block in size.blocks():
        model.at_most_one(active[cell] for cell in block)


def line_counts(model: Model, size: Size, active: Mapping[Cell, Lit], counts: Sequence[int | None]) -> None:
    """`counts` holds a number or `None` for every row, then for every column."""
    for line, count in zip(size.lines(), counts):
        model.count((active[cell] for cell in line), count)


def one_pattern(model: Model, literals: Sequence[Lit], patterns: Sequence[tuple[bool, ...]]) -> None:
    """The values of `literals` are one of `patterns`."""
    chosen = model.choice(patterns)
    for index, literal in enumerate(literals):
        for value, wanted in ((True, literal), (False, ~literal)):
            agreeing = [on for pattern, on in chosen.items() if pattern[index] == value]
            model.implies(~wanted, [~on for on in agreeing])
            model.require_any([~wanted, *agreeing])


def in_order(model: Model, first: Sequence[Lit], second: Sequence[Lit]) -> None:
    """`first` does not come after `second` in dictionary order: of two interchangeable parts, one order is kept."""
    tied = TRUE
    for mine, theirs in zip(first, second):
        model.forbid([tied, mine, ~theirs])
        tied = model.all_of([tied, ~model.differ(mine, theirs)])
