"""The ink of a page, split by direction. Lengths are in pixels of a page of about 150 dpi."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Blobs, block
from vision.paper import noise_level

SMALLEST_PITCH = 9
SMALLEST_GRID = 45
_REACH = 7


class Strokes(NamedTuple):
    """Masks of pixels darker than their surroundings, so that a black area counts by its rim."""

    page: np.ndarray
    across: np.ndarray
    down: np.ndarray
    blobs: Blobs

    @staticmethod
    def of(page: np.ndarray, scanned: bool) -> Strokes:
        contrast = 16.0
        if scanned and (noise := noise_level(page)) > 0.5:
            page = cv2.GaussianBlur(page, (0, 0), 0.8)
            contrast = max(7.0, 2.6 * noise)
        across, down = (
            (cv2.subtract(cv2.dilate(page, reach), page) > contrast).view(np.uint8)
            for reach in (block(1, _REACH), block(_REACH, 1))
        )
        return Strokes(page, across, down, Blobs.of(across | down))
