"""Cuts a grid out of its page, and turns whatever its colours were into dark ink on white paper."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.flat import PITCH, Flat
from vision.ink.spaced import erase_boxes, has_tiles, rule_tiles, shrink_circles
from vision.lattice.mesh import Lattice, crossings
from vision.pixels import Zoom, block, disc, median, medians

_NODE = 16
# In pixels: a lattice that strays less than this from evenly spaced straight lines is taken for them.
_TRUE = 0.01
# In pixels from the lattice: where a cell's middle begins.
_WITHIN_LINES, _WITHIN_BOX = 12, 19

# In ink levels: grain up to the first counts as none, more than the second is capped, and stipple is given the third.
_LEAST_GRAIN, _MOST_GRAIN, _STIPPLE_GRAIN = 0.3, 12.0, 5.0
# In ink levels: a cell is dark above the first, and empty if its middle varies by less than the second.
_DARK, _EMPTY = 140, 60
# On a light page, a grid is dark if this share of its cells is.
_NEARLY_ALL = 0.9
# In ink levels: a darker ground is the paper only if nearly all cells have it, and a paler one in vector art is none.
_PALE_PAPER, _WHITE_PAPER = 60, 8
# The least range of ink levels that is stretched from white to black.
_LEAST_RANGE = 50
# In ink levels: a margin's ground that differs by more from the grid's paper is a surround of its own.
_OTHER_GROUND = 12
# In cells: the frame's line reaches the first, the surround is judged up to the second, and no clue is as broad as the
# third.
_FRAME_LINE, _SURROUND, _PANEL = 0.08, 1.1, 1.1


def flatten(
    lattice: Lattice, zoom: Zoom, margin: int, foreign: Iterable[Box], source_pixel: float, stippled: bool, dark: bool
) -> Flat:
    """Cut `lattice` out with `margin` cells around it, blanking the `foreign` boxes of the page.

    `source_pixel` is the size on the page of one pixel of a scan, and 0 for vector art.
    A `stippled` scan has clean paper, but its greys are a little uneven. Of a `dark` page, `zoom` gives the negative.
    """
    width, height = (lattice.cols + 2 * margin) * PITCH, (lattice.rows + 2 * margin) * PITCH
    xs, ys = ((np.arange(side // _NODE) + 0.5) * _NODE / PITCH - margin for side in (width, height))
    nodes = lattice.on_page(crossings(xs, ys))
    picture, covered = zoom(Box.around(nodes).grown(lattice.pitch / 4), PITCH / lattice.pitch)
    scale = np.array(picture.shape[::-1]) / (covered.width, covered.height)
    ink = _resampled(255 - picture, (nodes - covered[:2]) * scale - 0.5)
    flat = Flat(ink, margin, margin, lattice.rows, lattice.cols, source_pixel * PITCH / lattice.pitch)
    flat = replace(flat, is_stippled=stippled, is_negative=dark, is_turned=lattice.is_turned)
    if not lattice.hexagonal and _is_dark(flat):
        flat = replace(flat, ink=255 - ink, is_negative=not dark)
    flat = _developed(flat, lattice)
    own = flat.pixels(flat.frame.grown(0.1)).slices()
    grid = flat.ink[own].copy()
    for box in foreign:
        if box.distance(lattice.box) < 1.5 * margin * lattice.pitch:
            flat.ink[flat.pixels(lattice.in_cells(box)).slices()] = 0
    flat.ink[own] = grid
    return flat


def _resampled(ink: np.ndarray, nodes: np.ndarray) -> np.ndarray:
    """`nodes` are the places in `ink` of the middles of the result's squares of `_NODE` pixels."""
    rows, cols = nodes.shape[:2]
    size, first = (cols * _NODE, rows * _NODE), nodes[0, 0]
    across, down = (nodes[0, -1] - first) / (cols - 1), (nodes[-1, 0] - first) / (rows - 1)
    if np.abs(first + np.arange(cols)[:, None] * across + np.arange(rows)[:, None, None] * down - nodes).max() < _TRUE:
        # Without bend or perspective this is several times as fast.
        matrix = np.stack([across, down, _NODE * first - (across + down) * (_NODE - 1) / 2], axis=1) / _NODE
        return cv2.warpAffine(ink, matrix, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    xs, ys = (cv2.resize(nodes[..., axis].astype(np.float32), size) for axis in (0, 1))
    return cv2.remap(ink, xs, ys, cv2.INTER_LINEAR)


def _middles(flat: Flat, inset: int = _WITHIN_LINES) -> np.ndarray:
    return flat.tiles()[:, :, inset:-inset:3, inset:-inset:3].reshape(flat.rows, flat.cols, -1)


def _usual_ground(flat: Flat) -> float:
    """That of the empty cells away from the frame, since these are to be written in."""
    middles = _middles(flat)[1:-1, 1:-1] if min(flat.rows, flat.cols) > 2 else _middles(flat)
    grounds, is_empty = np.median(middles, axis=2), np.ptp(middles, axis=2) < _EMPTY
    return float(np.percentile(grounds[is_empty] if is_empty.mean() > 0.2 else grounds, 50, method="nearest"))


def _is_dark(flat: Flat) -> bool:
    """Whether the grid is the other way round than its page. Light cells on a dark page are the less surprising."""
    if flat.is_negative:
        return _usual_ground(flat) > _DARK
    rims = flat.tiles()[:, :, [10, -11], 10:-10:2].reshape(flat.rows, flat.cols, -1)
    return bool(np.mean(np.minimum(medians(rims), medians(_middles(flat))) > _DARK) > _NEARLY_ALL)


def _developed(flat: Flat, lattice: Lattice) -> Flat:
    """Stretch the contrast from the grid's paper to its blackest ink, and measure its grain."""
    middles = _middles(flat, _WITHIN_BOX if lattice.spaced else _WITHIN_LINES)
    grounds = medians(middles)
    palest, paper = np.percentile(grounds, (100 * (1 - _NEARLY_ALL), 20))
    paper = _usual_ground(flat) if flat.is_negative else max(min(paper, _PALE_PAPER), palest)
    if not (flat.coarseness or flat.is_negative):
        # Vector art is exact, and its cells may all be tinted for a reason.
        paper = min(paper, *(ground for _, ground in _surrounds(flat))) if paper > _WHITE_PAPER else 0
    blackest = np.percentile(flat.crop(flat.frame.grown(0.1))[::2, ::2], 99.5) if flat.coarseness else 255
    gain = 255 / max(blackest - paper, _LEAST_RANGE)
    grain = float(np.percentile(middles.std(axis=2), 10) * gain) if flat.coarseness else 0.0
    grain = _STIPPLE_GRAIN if flat.is_stippled else min(grain, _MOST_GRAIN) if grain > _LEAST_GRAIN else 0.0
    # In dark mode, lines and black cells may be darker than the paper as well as lighter.
    ink = flat.ink.copy() if (paper, gain) == (0, 1) else _stretched(flat.ink, paper, gain, both_ways=flat.is_negative)
    if flat.is_negative and not lattice.hexagonal:
        _hollow_discs(flat, ink, paper)
    if not (grain or lattice.hexagonal):
        _lift_surround(flat, ink, paper)
    if not (grain or lattice.hexagonal or lattice.spaced == "circles") and has_tiles(flat):
        rule_tiles(flat, ink)
    elif lattice.spaced:
        (shrink_circles if lattice.spaced == "circles" else erase_boxes)(flat, ink)
    return replace(flat, ink=ink, grain=grain)


def _hollow_discs(flat: Flat, ink: np.ndarray, paper: float) -> None:
    """A black disc in dark mode becomes a ring, or it would look like a white one."""
    for cell in np.ndindex(flat.rows, flat.cols):
        is_black = (flat.tiles()[cell] < paper - _OTHER_GROUND).view(np.uint8)
        if not is_black[_WITHIN_LINES // 2, _WITHIN_LINES // 2]:
            flat.tiles(ink)[cell] *= 1 - cv2.erode(cv2.morphologyEx(is_black, cv2.MORPH_OPEN, disc(PITCH / 3)), disc(7))


def _stretched(ink: np.ndarray, ground: float, gain: float, both_ways: bool) -> np.ndarray:
    steps = (np.arange(256) - ground) * gain
    return cv2.LUT(ink, (np.abs(steps) if both_ways else steps).clip(0, 255).astype(np.uint8))


def _surrounds(flat: Flat) -> list[tuple[Box, float]]:
    """The margin's four sides, each with its ground next to the frame."""
    whole = flat.in_cells(Box(0, 0, *flat.ink.shape[::-1]))
    left, top, right, bottom = flat.frame.grown(_FRAME_LINE)
    sides = [
        Box(whole.left, top, left, bottom),
        Box(right, top, whole.right, bottom),
        whole._replace(bottom=top),
        whole._replace(top=bottom),
    ]
    near = flat.frame.grown(_SURROUND)
    strips = [Box(*np.maximum(side[:2], near[:2]), *np.minimum(side[2:], near[2:])) for side in sides]
    return [(side, median(flat.crop(strip)[::3, ::3])) for side, strip in zip(sides, strips)]


def _lift_surround(flat: Flat, ink: np.ndarray, paper: float) -> None:
    """Where the grid lies on another colour, its margin in `ink` becomes what stands out from that colour."""
    for side, ground in _surrounds(flat):
        if abs(ground - paper) > _OTHER_GROUND:
            lifted = _stretched(flat.crop(side), ground, 255 / max(ground, 255 - ground), both_ways=True)
            ink[flat.pixels(side).slices()] = cv2.morphologyEx(lifted, cv2.MORPH_TOPHAT, block(_PANEL * PITCH))
