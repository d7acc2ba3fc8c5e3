"""Rules about cells that are filled with symbols."""

from collections.abc import Callable, Mapping, Sequence

from solvers.grid import Cell, Size
from solvers.model import Key, Lit, Model

# For each cell, a literal for each symbol that it may hold.
Entries = dict[Cell, dict[Key, Lit]]


def latin(
    model: Model,
    size: Size,
    groups: Sequence[Sequence[Cell]],
    times: Mapping[Key, int | None],
    givens: Mapping[Cell, Key],
) -> Entries[Key]:
    """Each cell holds one symbol, and each group holds each symbol so many `times`; any number for `None`."""
    used_up: dict[Cell, set[Key]] = {cell: set() for cell in size.cells()}
    for group in groups:
        placed = {givens[cell] for cell in group if cell in givens and times.get(givens[cell]) == 1}
        for cell in group:
            used_up[cell] |= placed
    entries = {
        cell: model.choice(s for s in times if (s == givens[cell] if cell in givens else s not in used))
        for cell, used in used_up.items()
    }
    for group in groups:
        for symbol, count in times.items():
            model.count((entries[cell][symbol] for cell in group if symbol in entries[cell]), count)
    return entries


def related(model: Model, first: Mapping[Key, Lit], second: Mapping[Key, Lit], fit: Callable[[Key, Key], bool]) -> None:
    """The symbols of two cells `fit`: each symbol of one needs a partner in the other."""
    for a, literal in first.items():
        model.require_any([~literal, *(second[b] for b in second if fit(a, b))])
    for b, literal in second.items():
        model.require_any([~literal, *(first[a] for a in first if fit(a, b))])


def visible(model: Model, line: Sequence[Mapping[int, Lit]], tallest: int, count: int) -> None:
    """`count` heights of the line are greater than all before them."""
    reached: dict[int, Lit] = {}
    seen = []
    for heights in line:
        new_record = [model.all_of([on, ~reached[height]]) if reached else on for height, on in heights.items()]
        seen.append(model.any_of(new_record))
        at_least: list[Lit] = []
        for height in range(tallest, 0, -1):
            reasons = at_least + [source[height] for source in (heights, reached) if height in source]
            reached[height] = model.any_of(reasons)
            at_least = [reached[height]]
    model.count(seen, count)


def one_set_of(model: Model, cells: Sequence[Mapping[int, Lit]], sets: Sequence[tuple[int, ...]]) -> None:
    """The cells hold the numbers of one of `sets`, each once."""
    offered = {number for options in cells for number in options}
    chosen = model.choice(numbers for numbers in sets if offered.issuperset(numbers))
    for number in sorted(offered):
        lacking = [on for numbers, on in chosen.items() if number not in numbers]
        model.exactly_one([*lacking, *(options[number] for options in cells if number in options)])
