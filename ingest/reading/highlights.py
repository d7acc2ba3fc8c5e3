"""Highlighted parts of a grid: translucent tints that add up where they overlap, or heavier outlines."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from ingest.reading.inside import is_tinted, tints
from ingest.reading.reading import Reading, Unreadable
from ingest.reading.regions import border_odds, edge_weights, joined
from solvers.checks import areas
from solvers.grid import Cell, moved

# Top, left, bottom and right cell.
Rectangle = tuple[int, int, int, int]
_MOST_LAYERS = 6
_SHORTEST_OUTLINE = 4


def rectangles(reading: Reading) -> list[Rectangle]:
    """The fewest rectangles that explain the highlights. Outlines decide between rival explanations."""
    heavy = _claim_highlights(reading)
    if not is_tinted(reading).any():
        return _outlined(reading, heavy)
    layers = _layers(reading)
    found = list(islice(_stackings(layers), 200)) if layers.max() <= _MOST_LAYERS else []
    fewest = {tuple(sorted(stack)) for stack in found if len(stack) == min(map(len, found))}
    outlined = {stack for stack in fewest if all(_share_drawn(reading, r, heavy) > 0.6 for r in stack)}
    if len(best := fewest if len(fewest) == 1 else outlined) != 1:
        raise Unreadable("the tinted cells do not form rectangles in exactly one way")
    stack = list(best.pop())
    # Evening out a photo's light can wash out a tint, but leaves its outline.
    if reading.is_worn and len(heavy.difference(*(_outline(reading, r) for r in stack))) >= _SHORTEST_OUTLINE:
        raise Unreadable("the outlines and the tints do not show the same rectangles")
    return stack


def twin_regions(reading: Reading) -> tuple[set[Cell], set[Cell]]:
    """Two highlighted regions, the second a shifted copy of the first. They may touch."""
    heavy = _claim_highlights(reading)
    tinted = is_tinted(reading)
    cells = {cell for cell in reading.size.cells() if tinted[cell]}
    numbers = joined(reading.size.cells(), (edge for edge in reading.size.edges() if edge not in heavy))
    outlined = [{cell for cell in numbers if numbers[cell] == n} for n in set(numbers.values())]
    pairs = [(a, b) for a, b in combinations(areas(cells) if cells else outlined, 2) if _shifted(a, min(b)) == b]
    if cells and len(areas(cells)) != 2:
        pairs = [(a, cells - a) for a in _halves(cells) if len(areas(a)) == 1]
    if len(pairs) != 1:
        raise Unreadable("the highlights do not form two regions of one shape in exactly one way")
    first, second = sorted(pairs[0], key=min)
    return first, second


def _shifted(cells: set[Cell], start: Cell) -> set[Cell]:
    step = start[0] - min(cells)[0], start[1] - min(cells)[1]
    return {moved(cell, step) for cell in cells}


def _halves(cells: set[Cell]) -> Iterator[set[Cell]]:
    """The ways to part `cells` into a set and its shifted copy."""
    first, *others = sorted(cells)
    for other in others:
        step, half, copy = (other[0] - first[0], other[1] - first[1]), set(), set()
        for cell in sorted(cells):
            if cell not in copy:
                half.add(cell)
                copy.add(moved(cell, step))
        if half | copy == cells:
            yield half


def _claim_highlights(reading: Reading) -> set[tuple[Cell, Cell]]:
    """Claim all tints and lines, and the inset outlines in cells. Returns the heavy edges."""
    reading.claimed_fills.update(reading.size.cells())
    reading.claimed_borders = True
    tiles = reading.diagram.flat.tiles()
    for cell, content in reading.cells.items():
        is_hollow = np.ptp(tiles[cell][13:-13, 13:-13]) < 3 * reading.diagram.flat.faintest
        reading.claim(
            content.patch,
            *(glyph for glyph in content.glyphs if glyph.is_outline or (is_hollow and glyph.box.extent > 0.85)),
        )
    return {edge for edge, chance in border_odds(edge_weights(reading.diagram)).items() if chance > 0.5}


def _layers(reading: Reading) -> np.ndarray:
    """How many tints lie on each cell: each distinct shade is one more than the next lighter."""
    fills = tints(reading)
    if reading.is_worn:
        # Uneven light changes a tint slowly, and a highlight at once.
        links = [(a, b) for a, b in reading.size.edges() if abs(fills[a] - fills[b]) < 0.025]
        patches = np.reshape([n for _, n in sorted(joined(reading.size.cells(), links).items())], reading.size)
        for patch in np.unique(patches):
            fills[patches == patch] = np.median(fills[patches == patch])
    shades = np.sort(fills.ravel())
    gaps = np.diff(shades)
    steps = shades[1:][gaps > (max(0.03, 0.25 * gaps.max()) if reading.is_worn else 0.015)]
    return (fills[..., None] >= steps).sum(axis=2)


def _stackings(layers: np.ndarray) -> Iterator[list[Rectangle]]:
    """The sets of rectangles that cover each cell as often as `layers` says, and have no corner that does not show."""
    if not layers.any():
        yield []
        return
    corners = np.diff(np.diff(np.pad(layers, 1), axis=0), axis=1)
    top, left = map(int, np.argwhere(layers > 0)[0])
    for bottom in range(layers.shape[0], top, -1):
        for right in range(layers.shape[1], left, -1):
            shown = int(corners[top, right] < 0) + int(corners[bottom, left] < 0) + int(corners[bottom, right] > 0)
            if shown >= 2 and layers[top:bottom, left:right].all():
                rest = layers.copy()
                rest[top:bottom, left:right] -= 1
                yield from ([(top, left, bottom - 1, right - 1), *stack] for stack in _stackings(rest))


def _outline(reading: Reading, rectangle: Rectangle) -> set[tuple[Cell, Cell]]:
    top, left, bottom, right = rectangle
    edges = [((r, c), (r + 1, c)) for r in (top - 1, bottom) for c in range(left, right + 1)]
    edges += [((r, c), (r, c + 1)) for c in (left - 1, right) for r in range(top, bottom + 1)]
    return {edge for edge in edges if all(map(reading.size.holds, edge))}


def _share_drawn(reading: Reading, rectangle: Rectangle, heavy: set[tuple[Cell, Cell]]) -> float:
    outline = _outline(reading, rectangle)
    return len(outline & heavy) / max(len(outline), 1)


def _outlined(reading: Reading, heavy: set[tuple[Cell, Cell]]) -> list[Rectangle]:
    """Of all rectangles that heavy edges enclose, those with an edge of their own: an overlap has none."""
    rows = sorted({0, reading.size.rows} | {b[0] for a, b in heavy if a[1] == b[1]})
    cols = sorted({0, reading.size.cols} | {b[1] for a, b in heavy if a[0] == b[0]})
    spans = [(t, l, b - 1, r - 1) for t, b in combinations(rows, 2) for l, r in combinations(cols, 2)]  # noqa: E741
    outlines = {span: _outline(reading, span) for span in spans if _share_drawn(reading, span, heavy) == 1}
    needed = [a for a in outlines if outlines[a].difference(*(outlines[b] for b in outlines if b != a))]
    if not needed or heavy.difference(*(outlines[span] for span in needed)):
        raise Unreadable("the highlighted rectangles were not found")
    return needed
