"""Thermometers, filled or outlined, and the circles that lie on them."""

import numpy as np

from ingest.reading.inside import likelihood
from ingest.reading.reading import Reading, Unreadable
from solvers.grid import Cell, cell_name
from vision.strands import crossings, rays

Thermometer = tuple[Cell, ...]


def thermometers(reading: Reading) -> tuple[tuple[Thermometer, ...], dict[Cell, str]]:
    """Each thermometer from its bulb, and the colour of the circle in each of their cells that has one."""
    flat = reading.diagram.flat
    strengths = crossings(flat, np.zeros(reading.size), diagonal=True)
    level = max(0.35 * max(strengths.values()), flat.faintest / 255)
    neighbours: dict[Cell, list[Cell]] = {}
    for first, second in (link for link, strength in strengths.items() if strength > level):
        neighbours.setdefault(first, []).append(second)
        neighbours.setdefault(second, []).append(first)
    if forks := [cell for cell, linked in neighbours.items() if len(linked) > 2]:
        raise Unreadable(f"a thermometer forks in {cell_name(forks[0])}")
    paths = [_walk(cell, neighbours) for cell, linked in neighbours.items() if len(linked) == 1]
    if not paths or sum(map(len, paths)) != 2 * len(neighbours):
        raise Unreadable("the thermometers were not found")
    reading.claimed_borders = True
    tones = {cell: rays(flat, cell) for cell in neighbours}
    circles = {cell: colour for cell in neighbours if (colour := _circle(tones[cell]))}
    for cell in neighbours.keys() & reading.cells.keys():
        reading.claim(*reading.cells[cell].marks())
    widths = {path[0]: _width(tones[path[0]], level) for path in paths}
    bare = [width for cell, width in widths.items() if cell not in circles] or [0.0]
    # A circle hides whether its end is the bulb; it is, if the other end is narrow.
    widths |= {cell: (min(bare) + max(bare)) / 2 for cell in widths if cell in circles and widths[cell] < max(bare) + 2}
    found = [_from_bulb(reading, path, widths) for path in paths if path[0] < path[-1]]
    return tuple(sorted(found)), circles


def _walk(start: Cell, neighbours: dict[Cell, list[Cell]]) -> Thermometer:
    path = [start]
    while onward := [cell for cell in neighbours[path[-1]] if cell not in path]:
        path.append(onward[0])
    return tuple(path)


def _from_bulb(reading: Reading, path: Thermometer, widths: dict[Cell, float]) -> Thermometer:
    first, last = path[0], path[-1]
    chance = likelihood(widths[first], widths[last], 0.5)
    place = f"the bulb of the thermometer from {cell_name(first)}"
    return (
        path
        if reading.either(path, place, [first, last], chance, cell_name(first), cell_name(last)) == cell_name(first)
        else path[::-1]
    )


def _width(tones: np.ndarray, level: float) -> float:
    """How far the ink reaches from the centre in most directions, in pixels."""
    inked = tones[:-2] > level
    return float(np.median((inked * np.arange(len(inked))[:, None]).max(axis=0)))


def _circle(tones: np.ndarray) -> str | None:
    """A given circle is black throughout, or has a dark rim without the gap that a bulb's stem leaves."""
    if np.percentile(tones[:10], 15) > 0.7:
        return "b"
    rims = np.lib.stride_tricks.sliding_window_view(tones[10:], 4, axis=0).max(axis=2)
    ground = np.median(tones[:6])
    return "w" if ground < 0.15 and np.sort(rims, axis=1)[:, 1].max() > 0.45 else None
