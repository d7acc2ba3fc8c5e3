"""The ruling of a grid: the tint of each cell, and the line along each edge."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.flat import PITCH, Flat
from vision.pixels import block, percentiles

# The fill (0 to 1) above which a cell is black, and its clues are light.
BLACK = 0.55
# From this fill on, a clue may be lighter than its cell.
_LIGHT_CLUE_FILL = 0.3
# In pixels: how far a line's cross-section reaches to either side of the lattice.
_BAND = 13
_ALONG = slice(round(0.2 * PITCH), round(0.8 * PITCH), 2)
# For each pixel of a cell: how many lie between it and the nearest side, and how far it is from the middle in cells.
_YS, _XS = np.mgrid[:PITCH, :PITCH]
_INSET = np.minimum(np.minimum(_XS, _YS), PITCH - 1 - np.maximum(_XS, _YS))
_FROM_CENTRE = np.hypot(_XS + 0.5 - PITCH / 2, _YS + 0.5 - PITCH / 2) / PITCH
_RIM = (_INSET >= 6) & (_INSET <= 10) & ((_XS + _YS) % 2 == 0)

# Share of the cells: outlines inside the cells are taken for symbols only while they are rarer than this.
_MOST_BOXED = 0.3
# In cells from the middle: a circle leaves the pixels beyond this free, in a clean and in a worn picture.
_CORNERS_CLEAN, _CORNERS_WORN = 0.52, 0.48
# Ink levels (0 to 255) of a worn black cell: along its rim and in the darkest of its corners, and the corners' median.
_BLACK_INK, _BLACK_CORNERS = 220, 150
# In pixels from the lattice: how far off a solid line may lie, in a clean and in a worn picture.
_NEAR_CLEAN, _NEAR_WORN = 6, 8
# In pixels from the lattice: a dashed line is sought within the first, and ink within the second is the line itself.
_DASHED_REACH, _ON_LATTICE = 2.5, 1.5
# Share of a cross-section's peak above which ink belongs to the line.
_LINE_LEVEL = 0.3
# The ink level above which a line hides a clue that touches it; fainter ink can be subtracted.
_OPAQUE = 110
# There are two kinds of line only if the heavier has this many times the weight, and lies this many spreads away.
_HEAVIER, _DISTINCT = 1.27, 3.2
# Share of the distance between the kinds: an empty gap this wide is where they are divided.
_CLEAR_GAP = 0.25


class Edges(NamedTuple):
    """For each edge along the lines of one direction, indexed by line and by cell.

    `weight` is the width in cells of a black line with as much ink.
    `before` and `after` count the pixels that the line covers on either side of the lattice,
    and `shade` is its cross-section.
    """

    weight: np.ndarray
    before: np.ndarray
    after: np.ndarray
    shade: np.ndarray


class Ruling(NamedTuple):
    """`fills` run from 0 for white to 1 for black. `down` is indexed by column line, then row."""

    fills: np.ndarray
    across: Edges
    down: Edges

    @staticmethod
    def of(flat: Flat) -> Ruling:
        fills = _fills(flat)
        boxed = np.zeros(fills.shape, bool)
        for _ in range(2):
            across, flanked = _edges(flat, fills, boxed)
            down, sided = _edges(flat.transposed(), fills.T, boxed.T)
            # An outline along all four sides of a cell is a symbol, and no part of the ruling.
            boxed = flanked & sided.T
            if flat.grain or not 0 < boxed.mean() < _MOST_BOXED:
                break
        return Ruling(fills, across, down)

    def interior(self, row: int, col: int) -> Box:
        """The pixels of a cell that no line covers, from its upper left corner."""
        right, bottom = self.down.before[col + 1, row], self.across.before[row + 1, col]
        return Box(
            int(self.down.after[col, row]), int(self.across.after[row, col]), PITCH - int(right), PITCH - int(bottom)
        )

    def shade(self, row: int, col: int) -> np.ndarray:
        """The ink that a cell's four lines put into it."""
        gap = np.zeros(PITCH - 2 * _BAND, np.uint8)
        by_row = np.concatenate([self.across.shade[row, col, _BAND:], gap, self.across.shade[row + 1, col, :_BAND]])
        by_column = np.concatenate([self.down.shade[col, row, _BAND:], gap, self.down.shade[col + 1, row, :_BAND]])
        return np.maximum(by_row[:, None], by_column)


def contrast_of(tile: np.ndarray, fill: float) -> np.ndarray:
    """The ink that stands out from the fill: dark on a light cell, light on a dark one."""
    if not fill:
        return tile.copy()
    ground = round(fill * 255)
    if fill > BLACK or (
        fill > _LIGHT_CLUE_FILL
        and ground - int(tile[16:-16, 16:-16].min()) > int(tile[16:-16, 16:-16].max()) - ground + 20
    ):
        return cv2.convertScaleAbs(cv2.subtract(np.full_like(tile, ground), tile), alpha=1 / fill)
    return cv2.convertScaleAbs(cv2.subtract(tile, np.full_like(tile, ground)), alpha=1 / (1 - fill))


def _fills(flat: Flat) -> np.ndarray:
    """A cell's tint shows just inside its lines, where even a large circle leaves the corners free."""
    rims = flat.tiles()[:, :, _RIM]
    if not flat.grain:
        along = percentiles(rims, 25) / 255
        within = percentiles(flat.tiles()[:, :, (_INSET >= 5) & (_FROM_CENTRE > _CORNERS_CLEAN)], 50) / 255
        # Light clues on a black cell can cover much of its rim.
        usual = percentiles(rims, 50) / 255
        along = np.where(np.minimum(usual, within) > _BLACK_INK / 255, usual, along)
        # A black rim counts as a fill even with rounded corners. Grey must reach the corners, or it may be a disc.
        return np.where(along > BLACK, along, np.minimum(along, within))
    # Blur spreads a circle over most of the rim, so the corners are measured too.
    corners = flat.tiles()[:, :, _RIM & (_FROM_CENTRE > _CORNERS_WORN)]
    along, within = ([percentiles(part, share) for share in (30, 55, 85)] for part in (rims, corners))
    # Clues on a black cell are light and would lower a low percentile, so its fill is the median.
    is_black = (along[1] > _BLACK_INK) & (within[2] > _BLACK_INK) & (within[1] > _BLACK_CORNERS)
    return np.where(is_black, along[1], np.minimum(along[0], within[0])) / 255


def _edges(flat: Flat, fills: np.ndarray, boxed: np.ndarray) -> tuple[Edges, np.ndarray]:
    """The horizontal edges, and which cells have an outline just inside both their top and their bottom.

    The outline of a `boxed` cell is a symbol, and is not counted as part of the line.
    """
    lines = (flat.top + np.arange(flat.rows + 1)) * PITCH
    offsets = np.arange(-_BAND, _BAND)
    strips = flat.ink[lines[:, None] + offsets, flat.left * PITCH : (flat.left + flat.cols) * PITCH]
    strips = np.sort(strips.reshape(len(lines), len(offsets), flat.cols, PITCH)[..., _ALONG].swapaxes(1, 2), axis=3)
    tints = np.pad(fills, ((1, 1), (0, 0))) * 255
    ground = np.where(offsets < 0, tints[:-1, :, None], tints[1:, :, None])
    count = strips.shape[3]
    # A solid line is dark all along its edge, unlike a clue beside it; a dashed one only here and there.
    solid, dashed, mean = strips[..., count // 7] - ground, strips[..., -count // 6] - ground, strips.mean(3) - ground
    distance = np.abs(offsets + 0.5)
    near = _NEAR_WORN if flat.grain else _NEAR_CLEAN
    peak = np.where(distance < _DASHED_REACH, dashed, np.where(distance < near, solid, 0)).max(axis=2, keepdims=True)
    level = np.maximum(_LINE_LEVEL * peak, 0.5 * flat.faintest)
    is_solid = solid > level
    central = (dashed > level) & (distance < 3 + flat.coarseness / 2)
    rim = _with_rim(central | (is_solid & (distance < near)), is_solid)
    # An outline just beside a line belongs to the cell; where there is no line, it stands in for one.
    has_line = (central & (distance < _ON_LATTICE)).any(axis=2, keepdims=True)
    own = np.where(has_line, _with_rim(central, is_solid), rim)
    inset = rim & ~own & is_solid
    flanked = inset[:-1, :, _BAND:].any(axis=2) & inset[1:, :, :_BAND].any(axis=2)
    spared = np.pad(boxed, ((1, 1), (0, 0)))
    rim = np.where(np.where(offsets < 0, spared[:-1, :, None], spared[1:, :, None]), own, rim)
    # Ink is measured against the darker of the two cells, so that a tint that overlaps the edge is not read as a line.
    over_both = (
        np.where(is_solid, np.minimum(mean, strips[..., count // 2] - ground), mean)
        + ground
        - ground.max(axis=2, keepdims=True)
    )
    room = np.maximum(255 - ground.max(axis=2), 40)
    weight = (over_both.clip(0, None) * own).sum(axis=2) / room / PITCH
    # In a clean picture a faint line or a soft rim can be subtracted, which spares the clue that touches it.
    shade = np.where(distance < 2.5 + flat.coarseness / 2, dashed, strips[..., count // 3] - ground).clip(0, None) * rim
    lost, least = (rim, 2) if flat.grain else (shade > _OPAQUE, 1)
    before, after = ((lost * side).max(axis=2).clip(least, None) for side in (-offsets, offsets + 1))
    return Edges(weight, before, after, (1.2 * shade).clip(0, 255).astype(np.uint8)), flanked


def _with_rim(rows: np.ndarray, is_solid: np.ndarray) -> np.ndarray:
    """`rows` of each cross-section, the solid ones that adjoin them, and one more on either side."""
    grown, passable = (np.ascontiguousarray(mask).reshape(-1, 2 * _BAND).view(np.uint8) for mask in (rows, is_solid))
    for _ in range(_BAND - 3):
        before, grown = grown, grown | (np.asarray(cv2.dilate(grown, block(3, 1)), np.uint8) & passable)
        if np.array_equal(grown, before):
            break
    return cv2.dilate(grown, block(3, 1)).view(bool).reshape(rows.shape)


def heaviness(weights: np.ndarray) -> np.ndarray | None:
    """For each weight, the probability that it belongs to the heavier of two kinds of line; `None` if all are alike."""
    if weights.size < 2:
        return None
    # Heavy lines vary more than light ones, and a clue on a line makes an outlier; the root evens that out.
    roots = np.sqrt(weights + 0.002)
    roots = roots.clip(None, np.sort(roots, axis=None)[-min(3, weights.size)])
    values = np.sort(roots.ravel())
    counts = np.arange(1, len(values))
    light, heavy = np.cumsum(values)[:-1] / counts, (np.cumsum(values[::-1])[:-1] / counts)[::-1]
    split = int((counts * counts[::-1] * (heavy - light) ** 2).argmax()) + 1
    kinds = values[:split], values[split:]
    thin, thick = (float(np.median(kind)) for kind in kinds)
    spread = max(*(float(np.std(kind)) for kind in kinds), 0.1 * (thick - thin), 1e-6)
    if thick**2 < _HEAVIER * thin**2 + 0.002 or thick - thin < _DISTINCT * spread:
        return None
    middle = (thin + thick) / 2
    if (gap := kinds[1][0] - kinds[0][-1]) > _CLEAR_GAP * (thick - thin):
        middle = kinds[0][-1] + gap / 2
    return 1 / (1 + np.exp(((middle - roots) * (thick - thin) / spread**2 / 2).clip(-30, 30)))
