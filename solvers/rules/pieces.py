"""Rules about pieces of several cells, each of which is placed or not."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product

from solvers.grid import Cell
from solvers.model import Key, Lit, Model, Values

Pieces = Mapping[tuple[Cell, ...], Lit]


def by_place(pieces: Pieces, places: Callable[[Cell], Iterable[Key]]) -> dict[Key, list[Lit]]:
    """For each place, the pieces with a cell that belongs to it."""
    found: dict[Key, list[Lit]] = {}
    for piece, literal in pieces.items():
        for place in dict.fromkeys(place for cell in piece for place in places(cell)):
            found.setdefault(place, []).append(literal)
    return found


def corners_of(cell: Cell) -> Iterable[Cell]:
    return product((cell[0], cell[0] + 1), (cell[1], cell[1] + 1))


def covered(model: Model, pieces: Pieces) -> dict[Cell, Lit]:
    return {cell: model.any_of(options) for cell, options in by_place(pieces, lambda cell: [cell]).items()}


def pieces_apart(model: Model, pieces: Pieces) -> None:
    """No two pieces share a corner, which also keeps them from sharing an edge or a cell."""
    for options in by_place(pieces, corners_of).values():
        model.at_most_one(options)


def piece_counts(model: Model, pieces: Pieces, counts: Iterable[tuple[Sequence[Cell], Values]]) -> None:
    """`counts` says for some rows and columns how many pieces reach into them."""
    at = by_place(pieces, lambda cell: [cell])
    for line, count in counts:
        model.count(dict.fromkeys(literal for cell in line for literal in at.get(cell, ())), count)


def matching(model: Model, owners: Sequence[Cell], pieces: Sequence[tuple[Lit, Sequence[Cell]]]) -> None:
    """Each owner has one piece and each placed piece one owner, among those listed with it."""
    offers: dict[Cell, list[Lit]] = {owner: [] for owner in owners}
    for placed, candidates in pieces:
        belongs = model.flags(candidates) if len(candidates) > 1 else dict.fromkeys(candidates, placed)
        if len(candidates) != 1:
            model.exactly_one([~placed, *belongs.values()])
        for owner, literal in belongs.items():
            offers[owner].append(literal)
    for options in offers.values():
        model.exactly_one(options)


def areas_at(model: Model, pieces: Pieces) -> dict[Cell, dict[int, Lit]]:
    """For each cell and each area, whether a piece of that area covers the cell."""
    covering: dict[Cell, dict[int, list[Lit]]] = defaultdict(lambda: defaultdict(list))
    for piece, literal in pieces.items():
        for cell in piece:
            covering[cell][len(piece)].append(literal)
    return {cell: {area: model.any_of(on) for area, on in options.items()} for cell, options in covering.items()}
