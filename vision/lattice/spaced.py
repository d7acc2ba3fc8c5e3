"""Grids whose cells stand apart: tiles, plates of two cells, boxes, or only the circles of the clues."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from vision.geometry import Box
from vision.lattice.mesh import Lattice, crossings, vertices
from vision.lattice.strokes import THICKEST_DASH, Strokes
from vision.pixels import block

# In pixels: the least side of the space within an outline.
_SMALLEST = 13
# The shares of its box that a circle fills, from the first to the second; a box fills more.
_ROUND_FROM, _ROUND_TO = 0.7, 0.84
# The share of its hull that such a space fills, though a digit may touch its outline.
_CONVEX = 0.6
# The outlines of one grid differ in size by at most this many pixels plus this share.
_SIZE_SLACK, _SIZE_SLACK_SHARE = 2, 0.1
# In sizes of an outline: the range of a plate's length, and how far apart two boxes or two circles are neighbours.
_PLATE_FROM, _PLATE_TO, _BOX_REACH, _CIRCLE_REACH = 2.0, 2.9, 2.4, 9
# In sizes of an outline: how far two in one line may be out of line. In cells: how far a line may be out of step.
_IN_LINE, _IN_STEP = 0.2, 0.2
# The range of a lattice's pitch, in sizes of its outlines.
_CLOSEST, _FURTHEST = 0.7, 3.2
# In grey levels: the least contrast of a clue.
_WRITING_CONTRAST = 80
# A gap between lanes of this many times the usual one parts two grids, and two with the same circles.
_APART, _TWINS_APART = 2.3, 1.3
# The fewest circles of a grid, and the least share of them that holds a clue.
_FEWEST_CIRCLES, _WRITTEN_SHARE = 6, 0.7
# Circles lie on the vertices of a grid if this share of the steps between their places is drawn.
_RULED_THROUGH = 0.85
# A disc below this grey level is dark. Such discs are no clues where this share of the circles is light.
_DARK_DISC, _LIGHT_SHARE = 110, 0.7
# The fewest rows and columns of boxes, which rules out a keypad, and the least share of the cells that has one.
_FEWEST_LANES, _BOXED_SHARE = 4, 0.6
# In grey levels: the gaps show the page if they differ from it by less than this, at this share of the vertices.
_SAME_GROUND, _OPEN_VERTICES = 10, 0.8
# In sizes of a box: how far apart two are that share a side or a corner. A bank has no piece of so many.
_JOINED_REACH, _FEWEST_JOINED = 1.6, 9
# In a crossword: the greatest share of the cells that is drawn, and the most 2x2 blocks for each of them.
_MOST_DRAWN, _MOST_BLOCKS = 0.75, 0.15


def spaced_lattices(strokes: Strokes) -> tuple[list[Lattice], list[Lattice], list[Lattice]]:
    """Those of boxes, those of circles, and those of crosswords that draw only their white cells."""
    boxes, circles = _outlines(strokes)
    return list(_boxed(boxes, strokes.page)), list(_circled(circles, strokes)), list(_sparse(boxes, strokes))


def through_circles(circled: Lattice, strokes: Strokes) -> Lattice | None:
    """The grid that has the circles on its vertices, if lines run through all their rows and columns."""
    # The rim of a circle runs across the way to the next one.
    is_dash = strokes.blobs.stats[:, 2:4].min(axis=1) <= THICKEST_DASH
    dashes = is_dash[strokes.blobs.labels].view(np.uint8)
    across = cv2.dilate(strokes.across & (dashes | (1 - strokes.down)), block(1, 5))
    down = cv2.dilate(strokes.down & (dashes | (1 - strokes.across)), block(5, 1))

    def mesh(frame: Box) -> np.ndarray:
        return circled.on_page(vertices(round(frame.height), round(frame.width)) + frame[:2] + 0.5)

    def is_ruled(frame: Box) -> bool:
        return min(_drawn_share(across, mesh(frame)), _drawn_share(down, mesh(frame).swapaxes(0, 1))) > _RULED_THROUGH

    frame = Box(0, 0, circled.cols - 1, circled.rows - 1)
    if not is_ruled(frame):
        return None
    # The outer lines may have no circles.
    while lanes := list(filter(is_ruled, _lanes_around(frame))):
        frame = Box.union([frame, lanes[0]])
    return Lattice(mesh(frame))


def _lanes_around(frame: Box) -> list[Box]:
    left, top, right, bottom = frame
    beside = [Box(x, top, x + 1, bottom) for x in (left - 1, right)]
    return beside + [Box(left, y, right, y + 1) for y in (top - 1, bottom)]


def _drawn_share(ink: np.ndarray, lines: np.ndarray) -> float:
    """Of the steps from each point of the lines to the next: how many have ink about their middle."""
    middles = np.linspace(lines[:, :-1], lines[:, 1:], 41)[15:26].astype(np.float32) - 0.5
    xs, ys = middles.reshape(len(middles), -1, 2).transpose(2, 0, 1)
    return float(cv2.remap(ink, xs, ys, cv2.INTER_NEAREST).max(axis=0).mean())


def _boxed(boxes: np.ndarray, page: np.ndarray) -> Iterator[Lattice]:
    for cluster in _clusters(boxes, _BOX_REACH):
        lattice = _lattice(cluster)
        is_full = lattice and len(cluster) > _BOXED_SHARE * lattice.rows * lattice.cols
        if lattice and is_full and min(lattice.rows, lattice.cols) >= _FEWEST_LANES and _is_open(lattice, page):
            # The outlines of plates are the borders of regions.
            yield lattice if cluster[:, 3].max() > 1 else replace(lattice, spaced="boxes")


def _sparse(boxes: np.ndarray, strokes: Strokes) -> Iterator[Lattice]:
    for cluster in _clusters(boxes[boxes[:, 3] == 1], _JOINED_REACH):
        lattice = _lattice(cluster) if len(cluster) >= _FEWEST_JOINED else None
        if not lattice or len(cluster) > _MOST_DRAWN * lattice.rows * lattice.cols:
            continue
        drawn = np.zeros((lattice.rows, lattice.cols), bool)
        cells = (cluster[:, 1::-1] - (lattice.box[1], lattice.box[0])) // lattice.pitch
        drawn[tuple(cells.astype(int).clip(0, np.array(drawn.shape) - 1).T)] = True
        blocks = (drawn[1:, 1:] & drawn[1:, :-1] & drawn[:-1, 1:] & drawn[:-1, :-1]).sum()
        # Its lines are one piece of ink, which ends where it does.
        around = strokes.blobs.labels[lattice.box.grown(2).slices()]
        piece = strokes.blobs.box(int(np.bincount(around[around > 0], minlength=1).argmax()))
        if blocks <= _MOST_BLOCKS * len(cluster) and np.abs(np.subtract(piece, lattice.box)).max() < lattice.pitch / 2:
            yield lattice


def _circled(circles: np.ndarray, strokes: Strokes) -> Iterator[Lattice]:
    for whole in (_without_markers(cluster, strokes.page) for cluster in _clusters(circles, _CIRCLE_REACH)):
        written = whole[_are_written(whole, strokes.page)]
        parts = (part for part in _parted(whole) if _are_written(part, strokes.page).mean() > _WRITTEN_SHARE)
        found = list(filter(None, map(_lattice_of_circles, parts)))
        if not found and len(written) >= _FEWEST_CIRCLES:
            # Where circles on its vertices bite into a cell, what is left of it passes for an empty circle.
            found = [one for one in map(_lattice_of_circles, _parted(written)) if one and through_circles(one, strokes)]
        yield from found


def _are_written(circles: np.ndarray, page: np.ndarray) -> np.ndarray:
    middles = (cv2.getRectSubPix(page, (int(size / 2),) * 2, (x, y)) for x, y, size, _ in circles.tolist())
    return np.array([np.ptp(middle) > _WRITING_CONTRAST for middle in middles])


def _lattice_of_circles(circles: np.ndarray) -> Lattice | None:
    # A bridge or a line leads from each clue to another.
    in_line = (abs(circles[:, None, :2] - circles[:, :2]).min(axis=2) < _IN_LINE * circles[0, 2]).sum(axis=1) > 1
    return replace(lattice, spaced="circles") if in_line.all() and (lattice := _lattice(circles)) else None


def _without_markers(circles: np.ndarray, page: np.ndarray) -> np.ndarray:
    """A few dark discs among light circles carry the labels of the key's arrows."""
    insides = (cv2.getRectSubPix(page, (int(0.7 * size),) * 2, (x, y)) for x, y, size, _ in circles.tolist())
    is_light = np.array([np.median(inside) > _DARK_DISC for inside in insides])
    return circles[is_light] if is_light.sum() >= max(_FEWEST_CIRCLES, _LIGHT_SHARE * len(circles)) else circles


def _outlines(strokes: Strokes) -> tuple[np.ndarray, np.ndarray]:
    """For each box and each circle: x, y, size, and the cells within its outline. A plate counts as two boxes."""
    outlines, tree = cv2.findContours(strokes.across | strokes.down, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    boxes: list[tuple[float, ...]] = []
    circles: list[tuple[float, ...]] = []
    for index in np.flatnonzero(tree[0, :, 3] >= 0).tolist() if outlines else ():
        left, top, width, height = cv2.boundingRect(outline := outlines[index])
        short, long = sorted((width, height))
        if short < _SMALLEST:
            continue
        hull = cv2.contourArea(cv2.convexHull(outline))
        fill = hull / ((width - 1) * (height - 1))
        if fill < _ROUND_FROM or cv2.contourArea(outline) < _CONVEX * hull:
            continue
        if long - short <= _SIZE_SLACK + _SIZE_SLACK_SHARE * short:
            alike = circles if fill < _ROUND_TO else boxes
            alike.append((left + width / 2, top + height / 2, (short + long) / 2, 1))
        elif _PLATE_FROM < long / short < _PLATE_TO and fill > _ROUND_TO:
            boxes += [
                (left + short / 2, top + short / 2, short, 2),
                (left + width - short / 2, top + height - short / 2, short, 2),
            ]
    return np.array(boxes).reshape(-1, 4), np.array(circles).reshape(-1, 4)


def _clusters(outlines: np.ndarray, reach: float) -> Iterator[np.ndarray]:
    """The outlines that are alike and close together."""
    centres, sizes, free = outlines[:, :2], outlines[:, 2], np.ones(len(outlines), bool)
    for seed in range(len(outlines)):
        if not free[seed]:
            continue
        is_alike, cluster = abs(sizes - sizes[seed]) <= _SIZE_SLACK + _SIZE_SLACK_SHARE * sizes[seed], [seed]
        free[seed], last = False, np.array([seed])
        while len(last) and len(others := np.flatnonzero(free & is_alike)):
            apart = np.maximum(*(abs(axis[others] - axis[last, None]) for axis in centres.T))
            last = others[apart.min(axis=0) < reach * sizes[seed]]
            cluster += last.tolist()
            free[last] = False
        if len(cluster) >= _FEWEST_CIRCLES:
            yield outlines[cluster]


def _parted(cluster: np.ndarray) -> list[np.ndarray]:
    """A puzzle and its solution may stand so close that only an empty lane or a few lie between them."""
    for axis in (0, 1):
        ordered = cluster[np.argsort(cluster[:, axis])]
        gaps = np.diff(ordered[:, axis])
        parts = np.split(ordered, [gaps.argmax() + 1])
        usual = np.median(gaps[gaps >= min(_IN_LINE * cluster[0, 2], gaps.max())])
        halves = np.split(ordered, [len(ordered) // 2])
        if gaps.max() > _APART * usual and min(map(len, parts)) >= _FEWEST_CIRCLES:
            return [piece for part in parts for piece in _parted(part)]
        if gaps[len(halves[0]) - 1] > _TWINS_APART * usual and _are_twins(*halves):
            return halves
    return [cluster]


def _are_twins(first: np.ndarray, second: np.ndarray) -> bool:
    """Whether the circles of one are those of the other, shifted."""
    ours, theirs = (half[:, :2] - half[:, :2].mean(axis=0) for half in (first, second))
    misses = abs(ours[:, None] - theirs).max(axis=2).min(axis=1)
    return len(first) == len(second) >= _FEWEST_CIRCLES and bool(misses.max() < _IN_LINE * first[0, 2])


def _lattice(outlines: np.ndarray) -> Lattice | None:
    """The coarsest lattice that has a cell for each outline."""
    lanes, size = [], np.median(outlines[:, 2])
    for places in np.sort(outlines[:, :2], axis=0).T:
        runs = np.split(places, np.flatnonzero(np.diff(places) > _IN_LINE * size) + 1)
        if len(runs) < 3 or max(map(np.ptp, runs)) > 2 * _IN_LINE * size:
            return None
        lanes.append(np.array([run.mean() for run in runs]))
    gaps = np.concatenate([np.diff(middles) for middles in lanes])
    for least in (gaps.min(), gaps.min() / 2):
        steps = np.round(gaps / least)
        pitch = gaps.sum() / steps.sum()
        if _CLOSEST < pitch / size < _FURTHEST and np.abs(gaps / pitch - steps).max() < _IN_STEP:
            return Lattice(crossings(*(_lines(middles, pitch) for middles in lanes)))
    return None


def _lines(middles: np.ndarray, pitch: float) -> np.ndarray:
    """Those between and around the lanes with these middles, and the empty lanes among them."""
    numbers = np.concatenate([[0], np.cumsum(np.round(np.diff(middles) / pitch))])
    beyond = np.array([middles[0] - pitch, *middles, middles[-1] + pitch])
    return np.interp(np.arange(numbers[-1] + 2) - 0.5, [-1, *numbers, numbers[-1] + 1], beyond)


def _is_open(lattice: Lattice, page: np.ndarray) -> bool:
    """Whether the page shows at the vertices and along the frame, where a ruled grid has ink."""

    def greys(points: np.ndarray) -> np.ndarray:
        xs, ys = points.reshape(-1, 2).astype(int).T
        return page[ys.clip(0, len(page) - 1), xs.clip(0, page.shape[1] - 1)].astype(float)

    around = crossings(np.array([-0.15, lattice.cols + 0.15]), np.arange(lattice.rows + 1.0))
    ground = np.median(greys(lattice.on_page(around)))
    frame = lattice.on_page(crossings(np.arange(0.5, lattice.cols), np.array([0.0, lattice.rows])))
    return all(np.mean(abs(greys(points) - ground) < _SAME_GROUND) > _OPEN_VERTICES for points in (lattice.mesh, frame))
