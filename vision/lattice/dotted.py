"""Grids shown by a dot at each vertex and nothing else."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from vision.geometry import Box
from vision.lattice.mesh import Lattice, vertices
from vision.lattice.strokes import SMALLEST_PITCH, Strokes
from vision.pixels import disc, project

_MOST_DOTS, _SEEDS_AT_ONCE = 20_000, 64

# Grey levels below which a pixel may belong to a dot, and to the core of a blurred one.
_DARK, _BLURRED_DARK = 128, 135
# In pixels: the greatest width of a rough dot and of a round one, and the least area of either.
_WIDEST_ROUGH_DOT, _WIDEST_DOT, _LEAST_DOT_AREA = 11, 22, 4
# A dot is solid, so it fills at least this share of its box.
_DOT_FILL = 0.6
# The vertices of the smallest grid, which has 3 × 3 cells.
_FEWEST_DOTS = 16
# The dots of one grid differ in size by at most this many pixels plus this share of their size.
_SIZE_SLACK, _SIZE_SLACK_SHARE = 0.6, 0.25
# The range of a grid's pitch, in sizes of its dots.
_CLOSEST_DOTS, _FURTHEST_DOTS = 2.6, 30
# Within a grid there are at most this many like dots for each one on a vertex; more are a pattern of another kind.
_DOTS_PER_VERTEX = 1.3
# In steps: how far a point may lie from where it is expected.
_STEP_TOLERANCE = 0.12
# The least shares of dots: in an outer row against the fullest row, and on all the vertices.
_OUTER_ROW_DOTS, _DOTTED_VERTICES = 0.5, 0.7
# How far from a known grid a dot is still on its frame, in pixels, and may go on with it, in its cells.
_ON_FRAME, _AROUND = 3, 2.3
# In the same cells: the least step between such dots.
_LEAST_STEP = 0.4
# With more dots outside the grids, as on a stippled copy, comparing all their pairs would save nothing.
_MOST_LOOSE = 1000


def dotted_lattices(strokes: Strokes, known: Sequence[Lattice]) -> Iterator[Lattice]:
    """Dots within a `known` grid count only if more of them stand around it, as they would if it were cut short."""
    yield from _lattices(strokes.blobs.stats[1:], known)
    yield from _lattices(strokes.blobs.stats[1:], known, is_rough=True)
    # Removing all thin ink frees the dots that dashes or a drawn loop touch.
    yield from _lattices(_solid_blobs(strokes.page < _DARK, 5), known)
    if strokes.is_grainy:
        # Blur leaves a small dot only a dark core.
        yield from _lattices(_solid_blobs(strokes.page < _BLURRED_DARK, 3), known)


def _solid_blobs(dark: np.ndarray, least_width: int) -> np.ndarray:
    solid = cv2.morphologyEx(dark.view(np.uint8), cv2.MORPH_OPEN, disc(least_width))
    boxes = map(cv2.boundingRect, cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0])
    return np.array([(x, y, w, h, solid[y : y + h, x : x + w].sum()) for x, y, w, h in boxes], int).reshape(-1, 5)


def _lattices(stats: np.ndarray, known: Sequence[Lattice], is_rough: bool = False) -> Iterator[Lattice]:
    """Rough dots, as in a coarse picture, differ in size and need not be round."""
    left, top, width, height, area = stats.T
    is_round = abs(width - height) <= (np.minimum(width, height) + 2 if is_rough else 1 + width // 5)
    is_dot = (
        (np.maximum(width, height) <= (_WIDEST_ROUGH_DOT if is_rough else _WIDEST_DOT))
        & is_round
        & (area >= _DOT_FILL * width * height)
    )
    is_dot &= area >= _LEAST_DOT_AREA
    middles = left + width / 2 + 1j * (top + height / 2)
    within = [_are_in(grid.box.grown(_ON_FRAME), middles) for grid in known]
    loose = middles[is_dot & ~np.any(within, axis=0)]
    for grid, is_within in zip(known, within):
        if len(loose) <= _MOST_LOOSE and not _has_row(
            loose[_are_in(grid.box.grown(_AROUND * grid.pitch), loose)], grid
        ):
            is_dot &= ~is_within
    if not _FEWEST_DOTS <= is_dot.sum() <= _MOST_DOTS:
        return
    dots, sizes = middles[is_dot], np.sqrt(area[is_dot])
    free = np.ones(len(dots), bool)
    for seed, alike, least in _seeds(dots, sizes, free, is_rough):
        places = follow_lattice(dots[alike], dots[seed], (1, 1j), least)
        free[alike[list(places.values())]] = len(places) < 9
        if lattice := _lattice({place: dots[alike[index]] for place, index in places.items()}):
            among = np.count_nonzero(_are_in(lattice.box.grown(2), dots[alike]))
            if among < _DOTS_PER_VERTEX * len(places) and lattice.pitch < _FURTHEST_DOTS * sizes[seed]:
                yield lattice


def _has_row(dots: np.ndarray, grid: Lattice) -> bool:
    """Whether three of the dots stand in a line along a side of the grid, further apart than letters do."""
    for along, across in ((dots.real, dots.imag), (dots.imag, dots.real)):
        steps = along[:, None] - along
        is_next = (steps > _LEAST_STEP * grid.pitch) & (abs(across[:, None] - across) < _STEP_TOLERANCE * steps / 2)
        if (is_next.any(axis=0) & is_next.any(axis=1)).any():
            return True
    return False


def _are_in(box: Box, dots: np.ndarray) -> np.ndarray:
    return (dots.real >= box.left) & (dots.real <= box.right) & (dots.imag >= box.top) & (dots.imag <= box.bottom)


def _seeds(
    dots: np.ndarray, sizes: np.ndarray, free: np.ndarray, is_rough: bool
) -> Iterator[tuple[int, np.ndarray, float]]:
    """Each dot that is still `free` and could start a lattice, the free dots like it, and their least pitch.

    Most dots are full stops and dashes, so many are tested at once for a neighbour at a right angle to the next one.
    """
    points = dots.astype(np.complex64)
    for start in range(0, len(dots), _SEEDS_AT_ONCE):
        seeds = start + np.flatnonzero(free[start : start + _SEEDS_AT_ONCE])
        own, offsets = sizes[seeds, None], points - points[seeds, None]
        alike = free & (is_rough | (abs(sizes - own) <= _SIZE_SLACK + _SIZE_SLACK_SHARE * own))
        least = np.maximum(SMALLEST_PITCH + 3, _CLOSEST_DOTS * own[:, 0])
        distances = np.where(alike & (offsets.real > 3 * abs(offsets.imag)), abs(offsets), np.inf)
        pitches = distances.min(axis=1)
        for index in np.flatnonzero((pitches >= least) & (pitches < _FURTHEST_DOTS * own[:, 0])):
            step, others = offsets[index, distances[index].argmin()], np.flatnonzero(alike[index] & free)
            misses = abs(offsets[index, others] - np.array([[1j], [-1j]]) * step)
            if free[seeds[index]] and misses.min() < _STEP_TOLERANCE * pitches[index] + 0.5:
                yield seeds[index], others, least[index]


def follow_lattice(
    points: np.ndarray, seed: complex, turns: tuple[complex, complex], least: float
) -> dict[tuple[int, int], int]:
    """Walk from `seed` over the `points` that form a lattice, and give each its two coordinates.

    Points are complex numbers. `turns` rotate the step to the right into the lattice's two directions.
    """
    offsets = points - seed
    rightward = offsets[offsets.real > 3 * abs(offsets.imag)]
    if not rightward.size or abs(step := rightward[abs(rightward).argmin()]) < least:
        return {}
    # Where a clue hides the next point, the step would skip every second one.
    if abs(offsets[:, None] - step * turns[1] * np.array([-0.5, 0.5])).min() < _STEP_TOLERANCE * abs(step) / 2:
        return {}
    places = {(0, 0): int(abs(offsets).argmin())}
    taken = set(places.values())
    queue = [((0, 0), (step * turns[0], step * turns[1]))]
    for (u, v), steps in queue:
        here = points[places[u, v]]
        for axis, sign in ((0, 1), (1, 1), (0, -1), (1, -1)):
            place = (u + sign, v) if axis == 0 else (u, v + sign)
            if place in places:
                continue
            misses = abs(points - here - sign * steps[axis])
            nearest = int(misses.argmin())
            if misses[nearest] < _STEP_TOLERANCE * abs(step) + 0.5 and nearest not in taken:
                places[place] = nearest
                taken.add(nearest)
                # Perspective changes the step slowly across the grid, so each measured step corrects it a little.
                measured = (3 * steps[axis] + sign * (points[nearest] - here)) / 4
                queue.append((place, (measured, steps[1]) if axis == 0 else (steps[0], measured)))
    return places


def _lattice(dots: dict[tuple[int, int], complex]) -> Lattice | None:
    if len(dots) < _FEWEST_DOTS:
        return None
    places = np.array(list(dots))
    points = np.array([(dot.real, dot.imag) for dot in dots.values()])
    places -= places.min(axis=0)
    # A stray speck in line with the dots must not add a row.
    spans = [np.flatnonzero(counts > _OUTER_ROW_DOTS * counts.max())[[0, -1]] for counts in map(np.bincount, places.T)]
    first, last = np.transpose(spans)
    inside = ((places >= first) & (places <= last)).all(axis=1)
    places, points, (cols, rows) = places[inside] - first, points[inside], last - first
    if min(rows, cols) < 3 or len(places) < _DOTTED_VERTICES * (rows + 1) * (cols + 1):
        return None
    mesh = project(vertices(rows, cols), cv2.findHomography(places.astype(float), points)[0])
    mesh[places[:, 1], places[:, 0]] = points
    return Lattice(mesh)
