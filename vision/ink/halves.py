"""Cells that one diagonal or both divide, as in Kakuro."""

from typing import NamedTuple

import cv2
import numpy as np

from vision.ink.flat import PITCH, Cell, Flat
from vision.ink.ruling import contrast_of
from vision.pixels import block

_YS, _XS = np.mgrid[:PITCH, :PITCH] + 0.5

# In ink levels (0 to 255): a halved cell differs from its mirror image by more than the first on average. With no
# diagonal line, its halves must differ by the second.
_LOPSIDED, _HALVES_DIFFER = 12, 50
# In pixels: a diagonal is measured this far from the cell's sides, and this far to either side of its place.
_CLEAR_OF_LINES, _BROADEST = 10, 6
# Shares of a diagonal's length: a row of pixels belongs to it if the first is inked, and all its rows ink the second.
_MOSTLY_INKED, _UNBROKEN = 0.6, 0.9


class Halves(NamedTuple):
    """A cell that a diagonal divides: the fills of its lower left and upper right half, and the ink on them."""

    fills: tuple[float, float]
    contrast: np.ndarray
    # Whether the other diagonal divides it too.
    is_crossed: bool = False


def find_halves(flat: Flat, ink: np.ndarray, is_expected: bool) -> dict[Cell, Halves]:
    """Unless they are expected, diagonals count only where the first row and column have them, as in Kakuro."""
    tiles = flat.tiles(ink)
    rims = [[(0, col) for col in range(1, flat.cols)], [(row, 0) for row in range(1, flat.rows)]]
    if not is_expected and not all(3 * sum(_is_halved(flat, tiles[c]) for c in rim) >= len(rim) for rim in rims):
        return {}
    return {(r, c): halves for r, c in np.ndindex(flat.rows, flat.cols) if (halves := _halves(flat, tiles[r, c]))}


def erase_band_diagonals(flat: Flat, ink: np.ndarray) -> None:
    """Clues above and on the left may stand in cells with a diagonal, as in Kakuro. They move to the middle."""
    wider = flat.framed(flat.frame.grown(1))
    for cell, halves in find_halves(wider, wider.ink, is_expected=False).items():
        if 0 in cell:
            tile = wider.tiles(ink)[cell]
            tile[:] = np.minimum(tile, halves.contrast)
            left, top, width, height = cv2.boundingRect((tile > 2 * flat.faintest).view(np.uint8))
            tile[:] = np.roll(tile, ((PITCH - height) // 2 - top, (PITCH - width) // 2 - left), axis=(0, 1))


def find_crossed(flat: Flat, ink: np.ndarray) -> dict[Cell, Halves]:
    """The cells with both diagonals. Small numbers stand close to those, so no more than the lines is left out."""
    found = {}
    for cell in np.ndindex(flat.rows, flat.cols):
        tile = flat.tiles(ink)[cell]
        fill = float(np.median(tile)) / 255
        contrast = contrast_of(tile, fill)
        falling, rising = _diagonal(flat, contrast), _diagonal(flat, contrast[:, ::-1])
        if falling.any() and rising.any():
            found[cell[0], cell[1]] = Halves((fill, fill), contrast * ~(falling | rising[:, ::-1]), is_crossed=True)
    return found


def _diagonal(flat: Flat, contrast: np.ndarray) -> np.ndarray:
    """The pixels of the line from a cell's upper left corner, if it has one."""
    along, offsets = np.arange(_CLEAR_OF_LINES, PITCH - _CLEAR_OF_LINES), np.arange(-_BROADEST, _BROADEST + 1)
    is_inked = contrast[along + offsets[:, None] // 2, along - (offsets[:, None] + 1) // 2] > 1.5 * flat.faintest
    line = offsets[is_inked.mean(axis=1) > _MOSTLY_INKED]
    if not line.size or is_inked[np.abs(offsets - line.mean()) < 3].any(axis=0).mean() < _UNBROKEN:
        return np.zeros(contrast.shape, bool)
    return np.abs(_YS - _XS - line.mean()) <= np.ptp(line) / 2 + 1.5


def _is_halved(flat: Flat, tile: np.ndarray) -> bool:
    """Unlike a disc, a halved cell does not look the same in a mirror."""
    inner = tile[6:-6, 6:-6]
    return float(cv2.absdiff(inner, inner[:, ::-1].copy()).mean()) > _LOPSIDED and _halves(flat, tile) is not None


def _halves(flat: Flat, tile: np.ndarray) -> Halves | None:
    """For a cell with a diagonal from its upper left corner: the fills of its halves, and the ink on them."""
    aside = _XS - _YS
    along = np.arange(18, PITCH - 18)
    offsets = np.arange(-14, 15)
    lines = tile[along + offsets[:, None] // 2, along - (offsets[:, None] + 1) // 2]
    darkest, lightest = (np.sort(spread(lines, block(1, 3)).astype(int), axis=1) for spread in (cv2.dilate, cv2.erode))
    inner = np.minimum(np.minimum(_XS, _YS), PITCH - np.maximum(_XS, _YS)) > 4
    lower, upper = (float(np.median(tile[inner & (side * aside > 7)])) for side in (-1, 1))
    low, high = sorted((lower, upper))
    is_line = (darkest[:, 3] > high + 1.5 * flat.faintest) | (lightest[:, -4] < low - 1.5 * flat.faintest)
    is_line &= np.abs(offsets) < 9
    if not is_line[10:19].any() and high - low < _HALVES_DIFFER:
        return None
    reach = int(np.abs(offsets[is_line]).max(initial=2)) + 2
    contrast = np.where(aside < 0, contrast_of(tile, lower / 255), contrast_of(tile, upper / 255))
    return Halves((lower / 255, upper / 255), contrast * (np.abs(aside) > reach))
