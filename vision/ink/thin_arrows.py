"""Thin arrows: beside a number, from a cell's middle, and over an edge. Their shape is measured, not classified."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.backdrops import Backdrop
from vision.ink.flat import PITCH, Cell, Flat
from vision.ink.ruling import Ruling, contrast_of
from vision.pixels import Blobs, block

# By the number of anticlockwise quarter turns after which an arrow points up.
_WAYS = ("up", "right", "down", "left")
# In pixels: the least length of an arrow, the most ink by which it may touch its number, and the band of the lines.
_SHORTEST, _TOUCHING, _RIM = 13, 3, 2
# An arrow is at least this many times as long as it is broad, and its shaft takes this share of its length.
_SLENDER, _SHAFT = 1.25, 0.35
# In pixels from the cell's middle: where a spoke's head may begin, how far its shaft must run, and where corners begin.
_HUB, _SPOKE, _CORNER = 10, 14, 20
# In pixels: how far the line that an arrow crosses reaches from the lattice.
_LINE_BAND = 7
_YS, _XS = np.mgrid[:PITCH, :PITCH] + 0.5 - PITCH / 2


def _inked_cells(flat: Flat, ink: np.ndarray, ruling: Ruling) -> Iterator[tuple[Cell, np.ndarray, float]]:
    """Each cell with the ink that stands out within its lines, and the tone of that."""
    for row, col in np.ndindex(flat.rows, flat.cols):
        contrast = contrast_of(flat.tiles(ink)[row, col], float(ruling.fills[row, col]))
        within, mask = ruling.interior(row, col).grown(-_RIM).slices(), np.zeros((PITCH, PITCH), bool)
        if (peak := float(contrast[within].max(initial=0))) > 4 * flat.faintest:
            mask[within] = contrast[within] > 0.36 * peak
            yield (row, col), mask, peak / 255


def _taken(flat: Flat, ink: np.ndarray, ruling: Ruling, cell: Cell, shape: np.ndarray, spared: np.ndarray) -> Box:
    """Erase the shape with its soft rim."""
    covered = (cv2.dilate(shape.view(np.uint8), block(5)) > 0) & ~spared
    flat.tiles(ink)[cell][covered] = round(255 * ruling.fills[cell])
    left, top, width, height = cv2.boundingRect(shape.view(np.uint8))
    return Box(left, top, left + width, top + height).scaled(1 / PITCH).shifted(cell[1], cell[0])


def take_side_arrows(flat: Flat, ink: np.ndarray, ruling: Ruling) -> list[Backdrop]:
    """An arrow on any side of its cell's other ink. It is erased from `ink`."""
    found = []
    for cell, mask, tone in _inked_cells(flat, ink, ruling):
        for strip in _strips(mask):
            if way := _way(strip):
                found.append(
                    Backdrop(f"arrow-{way}", cell, _taken(flat, ink, ruling, cell, strip, mask & ~strip), tone)
                )
                break
    return found


def _strips(mask: np.ndarray) -> Iterator[np.ndarray]:
    """What may be the arrow: each piece of the ink, and then what a cut through a thin place takes off."""
    blobs = Blobs.of(mask)
    yield from (blobs.labels == index for index in blobs.indices(blobs.stats[:, 2:4].max(axis=1) >= _SHORTEST))
    for places, profile in ((_XS, mask.sum(axis=0)), (_YS, mask.sum(axis=1))):
        inner = np.flatnonzero(profile)[2:-2]
        for cut in range(inner[0], inner[-1]) if inner.size else ():
            if profile[cut] <= min(_TOUCHING, profile[cut - 1], profile[cut + 1]):
                yield from (mask & (side * (places - cut - 0.5 + PITCH / 2) > 0) for side in (-1, 1))


def _way(shape: np.ndarray) -> str | None:
    """Where it points, if it has a plain shaft and a head that stands out evenly to both sides and ends in a tip."""
    left, top, width, height = cv2.boundingRect(shape.view(np.uint8))
    for quarters, way in enumerate(_WAYS):
        upright = np.rot90(shape[top : top + height, left : left + width], quarters)
        length, breadth = upright.shape
        if length < max(_SHORTEST, _SLENDER * breadth) or not upright.any(axis=1).all():
            continue
        # For each row, the paper on either side of the ink.
        margins = np.array([upright.argmax(axis=1), upright[:, ::-1].argmax(axis=1)])
        shaft = margins[:, -round(_SHAFT * length) : -1]
        free, widest = shaft.min(axis=1), margins.sum(axis=0).argmin()
        is_even = abs(free[0] - free[1]) <= 1 + 0.3 * free.min() and np.ptp(shaft, axis=1).max() <= 1 + (breadth > 14)
        has_head = free.min() >= max(1, 0.15 * breadth) and margins[:, widest].max() < free.min() and widest >= 2
        if is_even and has_head and margins[:, 0].min() >= min(free.min(), 0.2 * breadth):
            return way
    return None


def take_spokes(flat: Flat, ink: np.ndarray, ruling: Ruling) -> list[Backdrop]:
    """Up to four arrows that start at their cell's middle, or run through it. They are erased from `ink`."""
    found = []
    for cell, inked, tone in _inked_cells(flat, ink, ruling):
        # The dots of the lattice reach into the corners.
        mask = inked & (np.minimum(np.abs(_XS), np.abs(_YS)) < _CORNER)
        ways, explained = [], np.hypot(_XS, _YS) < _HUB / 2
        for quarters, way in enumerate(_WAYS):
            upright = np.rot90(mask, quarters)
            shaft = upright[PITCH // 2 - _SPOKE : PITCH // 2 - 2, PITCH // 2 - 4 : PITCH // 2 + 4]
            if shaft.any(axis=1).all():
                # Beside the shaft's own columns, and nearer to it than to the other shafts.
                columns = np.flatnonzero(shaft[-4]) + PITCH // 2 - 4
                head = upright & (np.maximum(_HUB, np.abs(_XS) + 2) < -_YS)
                has_head = head[:, : columns[0] - 1].sum() > 3 and head[:, columns[-1] + 2 :].sum() > 3
                ways += [way] * int(has_head)
                explained |= np.rot90(np.abs(_XS) < (np.where(_YS < 0, _SPOKE, 0) if has_head else 4), -quarters)
        if ways and np.mean(explained[mask]) > 0.9:
            box = _taken(flat, ink, ruling, cell, mask, np.zeros_like(mask))
            found += [Backdrop(f"arrow-{way}", cell, box, tone) for way in ways]
    return found


def take_one_ways(flat: Flat, ink: np.ndarray, ruling: Ruling) -> list[Backdrop]:
    """Arrows over the middle of an edge, which becomes their place. One over the frame gets the place outside."""
    found = []
    for view, picture, fills, ways in (
        (flat, ink, ruling.fills, {"up": "up", "down": "down"}),
        (flat.transposed(), ink.T, ruling.fills.T, {"up": "left", "down": "right"}),
    ):
        tints = np.pad(fills, ((1, 1), (0, 0))) * 255
        for line, col in np.ndindex(view.rows + 1, view.cols):
            box = Box(col + 0.25, line - 0.5, col + 0.75, line + 0.5)
            window = picture[view.pixels(box).slices()]
            ground = np.where(_YS[:, :1] < 0, tints[line, col], tints[line + 1, col])
            mask = window > ground + 0.4 * (255 - ground)
            # The line is left out, and the shaft is joined again across it.
            is_line = (np.abs(_YS[:, 0]) < _LINE_BAND) & mask[:, [0, 1, 2, 3, -4, -3, -2, -1]].any(axis=1)
            bare = mask[~(is_line | (np.abs(_YS[:, 0]) < 2))]
            blobs = Blobs.of(bare)
            middle = blobs.labels[PITCH // 2 - _LINE_BAND, PITCH // 4 - 3 : PITCH // 4 + 3].max()
            if middle and (way := _way(blobs.labels == middle)) in ways:
                shape = np.zeros_like(mask)
                shape[~(is_line | (np.abs(_YS[:, 0]) < 2))] = blobs.labels == middle
                covered = cv2.dilate(shape.view(np.uint8), block(5)) > 0
                window[covered] = np.broadcast_to(ground, window.shape)[covered]
                row = -1 if line == 0 else line if line == view.rows else line - 0.5
                place = (row, col) if view is flat else (col, row)
                bounds = Box(place[1], place[0], place[1], place[0]).shifted(0.5, 0.5).grown(0.25)
                found.append(Backdrop(f"arrow-{ways[way]}", place, bounds, 1.0))
    return found
