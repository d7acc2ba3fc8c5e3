"""Signs that a grid's line runs into, known by the geometry of what shows beside the line."""

from itertools import product

import cv2
import numpy as np

from vision.pixels import bounds

# The strokes of a cross and of the four chevrons, in a box from 0 to 1.
_STROKES = (
    (((0, 0), (1, 1)), ((1, 0), (0, 1))),
    (((0, 0), (0.5, 1)), ((1, 0), (0.5, 1))),
    (((0, 1), (0.5, 0)), ((1, 1), (0.5, 0))),
    (((0, 0), (1, 0.5)), ((0, 1), (1, 0.5))),
    (((1, 0), (0, 0.5)), ((1, 1), (0, 0.5))),
)
# A chevron's tip may lie within the line. Its whole length is then up to so many times what shows.
_STRETCHES = (1.0, 1.2, 1.45, 1.75, 2.1)
# Strokes fit if they pass through this share of the ink, and this share of them is inked.
_STROKE_FIT = 0.9
# A stroke is thinner than this share of its sign.
_THICKEST_STROKE = 0.28
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
# In pixels.
_THINNEST_BLOCK = 6
# A bar is this many times as long as it is broad.
_BAR_ASPECT = 1.7
# In ink levels: the least difference between a checkerboard's two tones. Each is even to within a share of that.
_CHECKER_CONTRAST, _CHECKER_EVENNESS = 25, 0.35


def completed_strokes(mask: np.ndarray, hidden: np.ndarray) -> np.ndarray | None:
    """The whole of a cross or a chevron, if `mask` is what shows of one outside the `hidden` pixels."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    away = cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3)
    thickness = 2 * float(cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 3).max()) - 1
    if thickness > _THICKEST_STROKE * max(width, height):
        return None
    best, whole = _STROKE_FIT, None
    for strokes, stretch in product(np.array(_STROKES), _STRETCHES):
        tip = strokes[0, 1]
        # Only a chevron is stretched, and only towards its tip.
        sides = (np.array([width, height]) - thickness) * np.where((tip != 0.5) & (0.5 in tip), stretch, 1)
        corner = np.array([left, top]) + thickness / 2 - 0.5
        ends = corner + np.where(tip == 0, np.array([width, height]) - thickness - sides, 0) + strokes * sides
        middle = np.zeros(mask.shape, np.uint8)
        cv2.polylines(middle, list((16 * ends).round().astype(np.int32)), False, 1, 1, shift=4)
        aside = cv2.distanceTransform(1 - middle, cv2.DIST_L2, 3)
        if (shown := (middle > 0) & ~hidden).any():
            fit = min(np.mean(away[shown] < 1.1), np.mean(aside[mask] < thickness / 2 + 1.5)) - aside[mask].mean() / 100
            best, whole = max((best, whole), (float(fit), aside < thickness / 2 + 0.3), key=lambda option: option[0])
    return whole


def block_name(window: np.ndarray, mask: np.ndarray, hidden: np.ndarray) -> str | None:
    """The name of an upright rectangle or an equals sign, of which `mask` shows outside the `hidden` pixels."""
    part = bounds(mask).slices()
    if _is_checker(window[part], ~hidden[part]):
        return "checker"
    part = bounds(mask & (window > 0.5 * window[mask].max())).slices()
    ink, inked, (height, width) = window[part], mask[part], mask[part].shape
    if _is_equals_sign(ink[:, ~hidden[part].all(axis=0)]):
        return "="
    # Its whole rim is inked, give or take a pixel at the corners.
    rim = np.ones_like(inked)
    rim[1:-1, 1:-1] = False
    near = cv2.dilate((ink > 0.3 * np.median(ink[inked])).view(np.uint8), _CROSS)
    if min(width, height) < _THINNEST_BLOCK or not near[rim].all():
        return None
    if max(width, height) > _BAR_ASPECT * min(width, height):
        return "bar"
    middle = ink[height // 4 : -height // 4, width // 4 : -width // 4]
    return "square" if np.percentile(middle, 25) > 0.3 * ink[inked].max() else "frame"


def _is_equals_sign(ink: np.ndarray) -> bool:
    """Whether a stroke runs along the top and one along the bottom, and nothing joins their ends."""
    if min(ink.shape) < _THINNEST_BLOCK:
        return False
    inked = (ink > 0.5 * ink.max()).mean(axis=1)
    return bool(min(inked[:2].max(), inked[-2:].max()) > _STROKE_FIT and inked.min() == 0)


def _is_checker(ink: np.ndarray, shown: np.ndarray) -> bool:
    """Whether opposite quarters have one even tone, and the others another."""
    height, width = ink.shape
    halves = [(slice(3, side // 2), slice(-(side // 2), -3)) for side in (height, width)]
    quarters = [ink[part][shown[part]] for part in product(*halves)]
    if min(map(len, quarters)) < 3:
        return False
    pairs = [np.concatenate(pair) for pair in (quarters[::3], quarters[1:3])]
    contrast = abs(float(np.median(pairs[0]) - np.median(pairs[1])))
    unevenness = max(float(np.ptp(np.percentile(pair, (20, 80)))) for pair in pairs)
    return contrast > _CHECKER_CONTRAST and unevenness < _CHECKER_EVENNESS * contrast
