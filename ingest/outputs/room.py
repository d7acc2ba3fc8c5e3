"""Finds blank paper beside a grid, so that a caption covers no print."""

from collections.abc import Sequence

import cv2
import numpy as np
import pymupdf

from ingest.outputs.originals import ink_in, pixels_of
from ingest.outputs.placement import Placement
from vision.geometry import Box
from vision.pixels import project, scaling, translation

# In pixels: the longer side of the page, and of the surroundings of one grid.
_PAGE, _SURROUNDINGS = 1600, 700
# As a share of the page: how far from its grid a caption may stand.
_REACH = 0.1
# A caption is this many times as far from every other grid as from its own, or it might pass for theirs.
_CLEARLY_NEARER = 1.5
# In grey levels.
_DARK, _OTHER_GROUND = 150, 60


class Room:
    def __init__(self, page: pymupdf.Page, grids: Sequence[Placement]) -> None:
        self._zoom = _PAGE / max(page.rect.width, page.rect.height)
        self._pixels = pixels_of(page.get_pixmap(matrix=pymupdf.Matrix(self._zoom, self._zoom)))
        self._taken, self._grids = ink_in(self._pixels), grids
        # The inside of a banner or of a black cell has no ink, but is not paper either.
        grey = self._pixels[..., 1]
        self._taken[abs(grey - np.median(grey[::8, ::8])) > _OTHER_GROUND] = 255

    def take(self, grid: Placement, width: float, height: float) -> Box | None:
        """A blank place of that size near the grid, both in its cells. Best is the middle, under it."""
        area = grid.bounds.grown(_REACH * _PAGE / self._zoom / grid.pitch + height)
        area = Box(area.left - width, area.top, area.right + width, area.bottom)
        step = area.extent / _SURROUNDINGS
        to_pixels = self._to_pixels(grid) @ translation(area.left, area.top) @ scaling(step)
        shape = int(area.height / step), int(area.width / step)
        # Shrinking would drop thin lines.
        spread = int(step * grid.pitch * self._zoom) + 2
        taken = cv2.warpPerspective(
            cv2.dilate(self._taken, np.ones((spread, spread), np.uint8)),
            to_pixels,
            shape[::-1],
            flags=cv2.WARP_INVERSE_MAP,
            borderValue=(255,),
        )
        own, others = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
        for one in self._grids:
            corners = project(one.bounds.corners(), np.linalg.inv(to_pixels) @ self._to_pixels(one))
            _fill(own if one is grid else others, corners)
        plate = np.ones((int(height / step) + 2, int(width / step) + 2), np.uint8)
        near, far = (cv2.distanceTransform(255 - cv2.dilate(mask, plate), cv2.DIST_L2, 3) for mask in (own, others))
        is_free = (cv2.dilate(taken, plate, borderValue=(255,)) == 0) & (near > 1) & (far / _CLEARLY_NEARER > near)
        rows, cols = np.nonzero(is_free & (near * step * grid.pitch * self._zoom < _REACH * _PAGE))
        if not rows.size:
            return None
        spots = complex(area.left, area.top) + step * (cols + 1j * rows)
        cost = near[rows, cols] * step + 0.25 * abs(spots - complex(grid.bounds.x, grid.bounds.bottom))
        spot = spots[cost.argmin()]
        box = Box(-width, -height, width, height).scaled(0.5).shifted(spot.real, spot.imag)
        _fill(self._taken, project(box.corners(), self._to_pixels(grid)))
        return box

    def is_dark(self, grid: Placement, box: Box) -> bool:
        place = box.projected(self._to_pixels(grid))
        return bool(self._pixels[place.slices()].mean() < _DARK)

    def _to_pixels(self, grid: Placement) -> np.ndarray:
        assert grid.to_page is not None
        return scaling(self._zoom) @ grid.to_page


def _fill(mask: np.ndarray, corners: np.ndarray) -> None:
    cv2.fillConvexPoly(mask, corners.clip(-1e6, 1e6).round().astype(np.int32), (255,))
