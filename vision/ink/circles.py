"""Circles, found by geometry: in cells, on lines, and as the rings of an answer row."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.flat import PITCH, Flat
from vision.ink.ruling import BLACK, Ruling
from vision.ink.shapes import Circle
from vision.pixels import above, block, median, medians, second_least

_AROUND = np.exp(2j * np.pi * np.arange(32) / 32)
_NUDGES = np.array([0, *(1.7 * _AROUND[::4]), *(3.4 * _AROUND[::4])]) / PITCH

# A circle's least radius in pixels. Its hull fills this share of the enclosing circle, less the slack over the radius
# in pixels, since small circles are more angular.
_LEAST_RADIUS, _ROUNDNESS, _ROUNDNESS_SLACK = 4, 0.915, 0.35
# Of the 64 rays to a circle that touches lines, this many must end on the fitted arc: in each quarter, and in all.
_ARC_PER_QUARTER, _ARC_RAYS = 3, 24
# The share of the free rays that must end on that arc, and the share of the rays that must meet ink around a circle.
_ON_ARC, _CLOSED = 0.8, 0.95
# In cells: a dot this near a vertex lies on it, and an unexpected dot with a smaller radius is ignored.
_NEAR_VERTEX, _LEAST_DOT = 0.2, 0.085
# An oval's least side in cells, and the share by which its area may differ from an ellipse's.
_LEAST_OVAL, _OVAL_ERROR = 0.36, 0.1
# The grid's own dots are dark: the ink level (0 to 255) at most vertices, and the tone (0 to 1) inside the dot.
_GRID_DOT_INK, _GRID_DOT_TONE = 100, 0.4
# In ink levels, for a black dot: the least ink of its rim, and the least drop beyond it in this share of directions.
_RIM_INK, _RIM_DROP, _FREE_SHARE = 100, 75, 0.8
# A place is searched for a dot only if the ink changes by at least this level along this share of the spokes.
_DOT_CONTRAST, _CHANGING_SPOKES = 28, 0.55
# In square cells: the range of the hole of a ring that is about a cell wide.
_LEAST_HOLE, _LARGEST_HOLE = 0.2, 2.3
# A dash has fewer outline points and less area in pixels than this. With more dashes than this, rings may be dashed.
_DASH_POINTS, _DASH_AREA, _MANY_DASHES = 40, 60, 24
# Share of the smaller box: two rings that overlap by more are the same ring.
_SAME_RING = 0.55
# Inked shares of a broken ring: the least in a quick look and in a full one, and the most just inside or outside it.
_RING_ROUGHLY, _RING_INKED, _BESIDE_RING = 0.7, 0.84, 0.35


def round_outline(points: np.ndarray) -> tuple[float, float, float] | None:
    """The centre and radius, in pixels, if the hull of `points` is a circle."""
    hull = cv2.convexHull(points)
    (x, y), radius = cv2.minEnclosingCircle(hull)
    if radius < _LEAST_RADIUS or cv2.contourArea(hull) < (_ROUNDNESS - _ROUNDNESS_SLACK / radius) * np.pi * radius**2:
        return None
    return x + 0.5, y + 0.5, radius + 0.5


def touching_outline(tile: np.ndarray) -> tuple[float, float, float] | None:
    """The centre and radius of a large circle that has run into its cell's lines, from the arcs that stand free."""
    radii, directions = np.arange(0.31, 0.54, 0.008) * PITCH, np.exp(2j * np.pi * np.arange(64) / 64)
    spots = (1 + 1j) * PITCH / 2 + directions[:, None] * radii
    rays = tile[spots.imag.astype(int).clip(0, PITCH - 1), spots.real.astype(int).clip(0, PITCH - 1)]
    is_ink = rays > (int(rays.max()) + int(rays.min())) / 2
    ends = is_ink[:, :-1] & ~is_ink[:, 1:]
    tips = spots[np.arange(64), ends.argmax(axis=1) + 1]
    is_free = is_arc = ends.any(axis=1)
    terms = np.stack([2 * tips.real, 2 * tips.imag, np.ones(64)], axis=1)
    for tolerance in (3.0, 1.8, 1.0):
        if is_arc.reshape(4, -1).sum(axis=1).min() < _ARC_PER_QUARTER:
            return None
        x, y, rest = np.linalg.lstsq(terms[is_arc], np.abs(tips[is_arc]) ** 2, rcond=None)[0]
        radius = float(np.sqrt(max(rest + x**2 + y**2, 0)))
        is_arc = is_free & (np.abs(np.abs(tips - complex(x, y)) - radius) < tolerance)
    is_round = is_arc.sum() > max(_ON_ARC * is_free.sum(), _ARC_RAYS) and is_ink.any(axis=1).mean() > _CLOSED
    return (x, y, radius + 0.5) if is_round and radius < 0.5 * PITCH else None


def outline_of_size(tile: np.ndarray, radius: float) -> tuple[float, float, float] | None:
    """The centre of a ring of this radius near the cell's middle: ink all around, with less just inside it."""

    def rim(centre: complex) -> float:
        rays = polar(tile, centre.real, centre.imag, radius - np.array([1.5, 3, 6, 7.5])).astype(int)
        return float(np.percentile(rays[:2].max(axis=0) - rays[2:].min(axis=0), 25))

    centre = max(((1 + 1j) * PITCH / 2 + _NUDGES * PITCH).tolist(), key=rim)
    return (centre.real, centre.imag, radius) if rim(centre) > _DOT_CONTRAST else None


def polar(picture: np.ndarray, x: float, y: float, radii: np.ndarray) -> np.ndarray:
    """Samples of `picture` around a point, indexed by radius and direction."""
    spots = complex(x, y) + radii[:, None] * _AROUND
    return picture.take(np.ravel_multi_index((spots.imag.astype(int), spots.real.astype(int)), picture.shape, "clip"))


def clear_directions(x: float, y: float, radius: float, interior: Box) -> np.ndarray:
    """In which of the directions of `polar` a circle's rim lies within `interior`."""
    return np.array([interior.holds(tip.real, tip.imag) for tip in complex(x, y) + (radius - 1) * _AROUND])


def circle_box(x: float, y: float, radius: float) -> Box:
    return Box(x, y, x, y).grown(radius)


def dots_on_lines(flat: Flat, ruling: Ruling, is_expected: bool, on_frame: bool = False) -> list[Circle]:
    """Small circles on the inner edges and vertices, and perhaps on those of the frame."""
    first = int(not on_frame)
    ys, xs = (np.mgrid[first : 2 * flat.rows + 1 - first, first : 2 * flat.cols + 1 - first] / 2).reshape(2, -1)
    on_row_line, on_column_line = ys % 1 == 0, xs % 1 == 0
    thickest = max(float(np.percentile(edges.weight[1:-1], 90)) for edges in (ruling.across, ruling.down))
    steep = np.array([40, 55, 70, 90, 110, 125, 140])
    # In a worn picture, the crossing of two lines swells into a small blot.
    blot = 1 + 0.6 * flat.coarseness if flat.grain else 0
    on_edge, on_vertex = (3.5 if flat.grain else 1.5) + 0.8 * thickest * PITCH, 3.5 + 1.1 * thickest * PITCH + blot
    kinds = [
        (on_row_line & ~on_column_line, np.concatenate([steep, -steep]), on_edge),
        (on_column_line & ~on_row_line, np.concatenate([steep, -steep]) + 90, on_edge),
        (on_row_line & on_column_line, (np.arange(4)[:, None] * 90 + [32, 45, 58]).ravel(), on_vertex),
    ]
    return [
        dot
        for chosen, degrees, least in kinds
        for dot in _dots(flat, xs[chosen], ys[chosen], np.radians(degrees), least)
        if (is_expected and flat.grain) or (_is_closed(flat, dot) and (is_expected or _stands_free(flat, ruling, dot)))
    ]


def ovals_on_vertices(flat: Flat, ink: np.ndarray, dots: list[Circle]) -> list[Circle]:
    """Hollow plates that are none of the `dots`, since they are oval or full of writing, found by their holes."""
    outlines, tree = cv2.findContours((ink > _RIM_INK).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for hole in [outline for outline, links in zip(outlines, tree[0] if outlines else ()) if links[3] >= 0]:
        left, top, width, height = cv2.boundingRect(hole)
        box = flat.in_cells(Box(left, top, left + width, top + height).grown(1))
        is_oval = abs(cv2.contourArea(cv2.convexHull(hole)) / (np.pi / 4 * width * height) - 1) < _OVAL_ERROR
        is_on_vertex = max(abs(x - round(x)) for x in (box.x, box.y)) < _NEAR_VERTEX
        is_new = flat.frame.grown(-0.5).holds(box.x, box.y) and not any(dot.box.shared_area(box) for dot in dots)
        if is_oval and is_on_vertex and is_new and min(box.width, box.height) > _LEAST_OVAL and box.extent < 1:
            found.append(Circle(box, 1.0, 0.0))
    return found


def _is_closed(flat: Flat, dot: Circle) -> bool:
    """A row of digits, or the gap between rounded outlines, looks like a hollow dot, but has no rim all around."""
    centre = flat.pixels(dot.box)
    around = polar(flat.ink, centre.x, centre.y, (centre.width / 2 + np.arange(-4.0, 2)).clip(0.35 * centre.width))
    return bool(np.mean(around.max(axis=0) > _RIM_INK * dot.tone) >= _CLOSED)


def _stands_free(flat: Flat, ruling: Ruling, dot: Circle) -> bool:
    """Whether the ink ends all around the dot, unlike where a large circle or a picture touches a line."""
    is_on_vertex = max(abs(x - round(x)) for x in (dot.box.x, dot.box.y)) < _NEAR_VERTEX
    if dot.radius < _LEAST_DOT:
        return False
    # Where most vertices have a dot of about this size, those are the grid itself.
    if is_on_vertex and dot.inside > _GRID_DOT_TONE:
        ys, xs = np.mgrid[1 : flat.rows, 1 : flat.cols] + 0.3 * dot.radius
        if median(flat.sample(xs, ys)) > _GRID_DOT_INK:
            return False
    row, col = int(dot.box.y - 0.25), int(dot.box.x - 0.25)
    fill = ruling.fills[row : int(dot.box.y + 1.25), col : int(dot.box.x + 1.25)].max()
    # A black dot would not show on a black cell. This is the strip between a white digit and the cell's side.
    if min(fill, dot.inside) > BLACK:
        return False
    ground = 255 * fill + 3 * flat.faintest
    slants = np.exp(1j * np.radians(np.arange(4)[:, None] * 90 + [25, 45, 65]).ravel())
    rim, beyond = (
        flat.sample(spots.real, spots.imag)
        for reach in (np.arange(-3, 1), np.arange(2.5, 4.5))
        for spots in [complex(dot.box.x, dot.box.y) + (dot.radius + reach[:, None] / PITCH) * slants]
    )
    return bool(
        np.mean((rim.max(axis=0) > beyond.max(axis=0) + _RIM_DROP * dot.tone) & (beyond.max(axis=0) < ground))
        > _FREE_SHARE
    )


def erase_dots(flat: Flat, ink: np.ndarray, dots: list[Circle]) -> None:
    for dot in dots:
        box = flat.pixels(dot.box)
        across, down = (round(side / 2 + 4 + flat.coarseness / 2) for side in (box.width, box.height))
        cv2.ellipse(ink, (round(box.x), round(box.y)), (across, down), 0, 0, 360, 0, -1)


def _dots(flat: Flat, xs: np.ndarray, ys: np.ndarray, angles: np.ndarray, least: float) -> Iterator[Circle]:
    """The dots at these places, known by ink that ends at one distance along all `angles`, which avoid the lines."""
    spokes = np.arange(0, 0.53 * PITCH)[:, None] * np.exp(1j * angles) / PITCH
    if least > len(spokes) - 6:
        return
    level = max(1.3 * flat.faintest, _DOT_CONTRAST)
    places = xs + 1j * ys
    beyond = flat.around(places, spokes[max(int(least) - 2, 0) :])
    places = places[(np.ptp(beyond, axis=0) > level).mean(axis=0) > _CHANGING_SPOKES]
    # Most places fail in a few directions already.
    if len(places):
        places = places[_evennesses(flat, places, spokes[:, ::4], least)[1].max(axis=(0, 1)) > level]
    if not len(places):
        return
    tones, evennesses = _evennesses(flat, places, spokes, least)
    for index in np.flatnonzero(evennesses.max(axis=(0, 1)) > level):
        centres = places[index] + _NUDGES
        evenness = evennesses[..., index]
        best = int((evenness.max(axis=1) * (1 - 2 * abs(_NUDGES))).argmax())
        rays = tones[best, ..., index]
        start, profile = int(evenness[best].argmax()), medians(rays)
        rim = float(profile[start : start + 3].max())
        radius = (
            start
            + int(np.flatnonzero(profile[start : start + 6] >= min(rim, (rim + profile[start + 3 :].min()) / 2))[-1])
            + 1
        )
        inside = median(rays[round(0.3 * radius) : round(0.62 * radius) + 1])
        if evenness[best, start] > level and radius > least:
            yield Circle(circle_box(centres[best].real, centres[best].imag, radius / PITCH), rim / 255, inside / 255)


def _evennesses(flat: Flat, places: np.ndarray, spokes: np.ndarray, least: float) -> tuple[np.ndarray, np.ndarray]:
    """The tones along the spokes, and how much the ink drops all around: by nudge, distance and place."""
    # Dots that were placed by hand sit a little off their lines.
    tones = flat.around(places, _NUDGES[:, None, None] + spokes)
    darkest, palest = (pick(pick(tones[:, :-2], tones[:, 1:-1]), tones[:, 2:]) for pick in (np.maximum, np.minimum))
    drops = darkest[:, :-3].astype(np.int16) - palest[:, 3:]
    drops[:, : max(0, int(least) - 1)] = 0
    # The second weakest direction decides, so that one clue that touches the dot does not hide it.
    return tones, second_least(drops.transpose(2, 0, 1, 3))


def rings(flat: Flat, ink: np.ndarray) -> list[Circle]:
    """Rings about a cell wide in `ink`, found by their holes, because neighbours touch."""
    level = max(flat.faintest, 20) if not flat.grain else 0.8 * flat.faintest
    mask = cv2.morphologyEx(above(ink, level).view(np.uint8), cv2.MORPH_CLOSE, block(7 if flat.grain else 1))
    outlines, tree = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for outline, links in zip(outlines, tree[0] if outlines else ()):
        area = cv2.contourArea(outline) / PITCH**2
        if links[3] >= 0 and _LEAST_HOLE < area < _LARGEST_HOLE and (circle := round_outline(outline)):
            x, y, radius = circle
            profile = medians(polar(ink, x, y, np.arange(radius, radius + 12)))
            radius += int((np.cumsum(profile[2:] < level) == 0).sum()) + 2
            found.append(Circle(flat.in_cells(circle_box(x, y, radius)), float(profile.max()) / 255, 0.0))
    # Dashed rings leave many small pieces.
    is_broken = (
        flat.grain
        or sum(len(outline) < _DASH_POINTS and cv2.contourArea(outline) < _DASH_AREA for outline in outlines)
        > _MANY_DASHES
    )
    for ring in _broken_rings(flat, above(ink, level)) if is_broken else ():
        if not any(
            other.box.shared_area(ring.box) > _SAME_RING * min(ring.box.area, other.box.area) for other in found
        ):
            found.append(ring)
    return found


def _broken_rings(flat: Flat, mask: np.ndarray) -> list[Circle]:
    """Rings with gaps, most complete first. With no hole to find, circles are tried beside each row and column."""
    if not flat.grain:
        # Two clues between the lines of a ruled band would make up most of a ring.
        for line in (block(PITCH + 1, 1), block(1, PITCH + 1)):
            mask = mask & (cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, line) == 0)
    depths = np.arange(0.5, 3.4, 0.04)
    xs, ys = ((np.arange(1, 2 * count) / 2)[:, None] for count in (flat.cols, flat.rows))
    lanes = xs + 1j * (flat.rows + depths), xs - 1j * depths, 1j * ys - depths, 1j * ys + flat.cols + depths
    centres = np.concatenate([lane.ravel() for lane in lanes])
    near = replace(flat, ink=cv2.dilate(mask.view(np.uint8), block(3 if flat.grain else 7)))

    def share(centres: np.ndarray, radii: np.ndarray, step: int = 1) -> np.ndarray:
        spots = centres[:, None] + radii[:, None] * _AROUND[::step]
        return near.sample(spots.real, spots.imag).mean(axis=1)

    centres, radii = (axis.ravel() for axis in np.meshgrid(centres, np.arange(0.36, 0.6, 0.04)))
    for step, least in ((8, _RING_ROUGHLY), (1, _RING_INKED)):
        kept = share(centres, radii, step) > least
        centres, radii = centres[kept], radii[kept]
    wholeness = share(centres, radii) + (share(centres, radii - 0.03) + share(centres, radii + 0.03)) / 4
    wholeness *= np.maximum(share(centres, radii - 0.15), share(centres, radii + 0.18) - 0.15) < _BESIDE_RING
    return [
        Circle(circle_box(centres[index].real, centres[index].imag, radii[index] + 0.05), 0.5, 0.0)
        for index in np.argsort(-wholeness)[: np.count_nonzero(wholeness)]
    ]
