"""Turns a scan or a photograph into an evenly lit, level page."""

import cv2
import numpy as np

from vision.geometry import Box
from vision.pixels import Blobs, block, translation

_THUMBNAIL = 400

# A picture is evenly lit already if this share of it is brighter than this grey level.
_WHITE, _WHITE_SHARE = 249, 0.3
# As a share of the brightest paper: the darkest that paper in shadow is taken to be.
_DEEPEST_SHADOW = 0.25
# As a share of the paper's brightness: a greater step is the border of a printed tint.
_SHARP_STEP = 0.035
# In multiples of the table's brightness: the least for the picture's median, and for a pixel of the sheet.
_SHEET_CONTRAST, _SHEET_PIXEL = 1.35, 1.25
# As shares of the picture's area: the smallest part of a sheet, and the range for a whole one.
_SMALLEST_PART, _SMALLEST_SHEET, _LARGEST_SHEET = 0.005, 0.4, 0.93
# Levelling uses pixels this many grey levels darker than their surroundings, and needs more than this many.
_INK_CONTRAST, _FEWEST_POINTS = 40, 100
# In degrees: a page that is skewed by no more is left as it is.
_LEAST_SKEW = 0.15
# In degrees: a page is taken to be turned further only if that lines its ink up this many times as well.
_USUAL_SKEW, _STEEP_LEAD = 12, 1.5
# Around a straight stroke, the slopes along it have less than this share of the energy of those across it.
_CROSSWISE = 0.1
# A screenshot has this share of its pixels in plain areas of at most this many grey levels.
_PLAIN_SHARE, _PLAIN_LEVELS = 0.5, 6
# A picture has no grain if this share of its pixels equal their neighbours.
_GRAINLESS = 0.9
# In grey levels: a dark page's median is below the first, and its marks differ from their ground by the second.
_DARK_PAGE, _MARK_CONTRAST = 150, 30


def noise_level(page: np.ndarray) -> float:
    """The standard deviation of the paper's grain, in grey levels."""
    middle = page[page.shape[0] // 5 : -page.shape[0] // 5, page.shape[1] // 5 : -page.shape[1] // 5]
    steps = np.abs(middle[::3, 3:].astype(np.int16) - middle[::3, :-3]).ravel()
    if not steps.size:
        return 0.0
    calm = np.partition(steps, steps.size * 3 // 4)[: steps.size * 3 // 4 + 1]
    return float(calm.mean()) * 1.35


def is_negative(picture: np.ndarray) -> bool:
    """Whether the picture is dark, and its marks are light. A dim photograph is dark too, but so is its print."""
    if np.median(picture[::8, ::8]) > _DARK_PAGE:
        return False
    small = thumbnail_of(picture, 2 * _THUMBNAIL)
    ground = cv2.medianBlur(small, 21)
    is_dark = ground < _DARK_PAGE
    marks = small.astype(np.int16) - ground
    return bool(np.count_nonzero(is_dark & (marks > _MARK_CONTRAST)) > np.count_nonzero(marks < -_MARK_CONTRAST))


def is_screenshot(picture: np.ndarray) -> bool:
    """Whether the picture is mostly areas of a few exact greys, which no lens or lamp gives."""
    return _plain_levels(picture).size > 0


def _plain_levels(picture: np.ndarray) -> np.ndarray:
    """The greys of a screenshot's large areas; none for a photograph."""
    sample = picture[::3, ::3]
    is_plain = (sample[1:, 1:] == sample[:-1, 1:]) & (sample[1:, 1:] == sample[1:, :-1])
    shares = np.bincount(sample[1:, 1:][is_plain], minlength=256) / max(is_plain.size, 1)
    levels = np.argsort(-shares)[:_PLAIN_LEVELS]
    is_drawn = shares[levels].sum() > _PLAIN_SHARE
    # Behind the board there may be a gradient, which still has no grain.
    is_drawn |= shares[levels].sum() > _PLAIN_SHARE / 2 and np.mean(picture[::3, 1:] == picture[::3, :-1]) > _GRAINLESS
    return levels[shares[levels] > 0.01] if is_drawn else levels[:0]


def evenly_lit(picture: np.ndarray, small: np.ndarray) -> np.ndarray:
    """Divide by the brightness of the paper, which removes shadows but keeps shaded cells. `small` is its thumbnail."""
    thumbnail = cv2.medianBlur(small, 3)
    if np.mean(thumbnail > _WHITE) > _WHITE_SHARE:
        return picture
    if (levels := _plain_levels(picture)).size:
        return cv2.convertScaleAbs(picture, alpha=255 / max(levels.max(), _DARK_PAGE))
    reach = _THUMBNAIL // 8
    padded = cv2.copyMakeBorder(thumbnail, reach, reach, reach, reach, cv2.BORDER_REPLICATE)
    paper = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, block(reach))[reach:-reach, reach:-reach]
    paper = _without_tints(paper)
    paper = np.maximum(cv2.GaussianBlur(paper, (0, 0), 2), int(_DEEPEST_SHADOW * paper.max()) + 1)
    return cv2.divide(picture, cv2.resize(paper, picture.shape[::-1], interpolation=cv2.INTER_LINEAR), scale=250)


def _without_tints(paper: np.ndarray) -> np.ndarray:
    """Fill in enclosed dark areas with sharp borders, so that they are not taken for shadows.

    They are printed tints: a shadow has a soft border, or reaches in from a side of the picture.
    """
    is_shore = cv2.morphologyEx(paper, cv2.MORPH_GRADIENT, block(5)) > _SHARP_STEP * paper
    areas = Blobs.of(~is_shore, connectivity=4)
    widest = max(areas.indices(), key=lambda index: areas.stats[index, 4], default=0)
    outlines, _ = cv2.findContours((areas.labels == widest).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    islands = cv2.drawContours(np.zeros_like(paper), outlines, -1, 1, cv2.FILLED) & (areas.labels != widest)
    return np.maximum(paper, cv2.inpaint(paper, islands, 3, cv2.INPAINT_NS)) if islands.any() else paper


def sheet_outline(picture: np.ndarray, small: np.ndarray) -> np.ndarray | None:
    """The corners, clockwise from the upper left, of a whole sheet that lies on something darker."""
    thumbnail = cv2.medianBlur(small, 5)
    rim = np.concatenate([thumbnail[0], thumbnail[-1], thumbnail[:, 0], thumbnail[:, -1]])
    table = float(np.percentile(rim, 90))
    if _SHEET_CONTRAST * table > np.median(thumbnail):
        return None
    bright = (thumbnail > _SHEET_PIXEL * table).astype(np.uint8)
    outlines, _ = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    # A dark banner can cut a sheet in two.
    parts = [outline for outline in outlines if cv2.contourArea(outline) > _SMALLEST_PART * bright.size]
    hull = cv2.convexHull(np.concatenate(parts or outlines))
    corners = cv2.approxPolyDP(hull, 0.02 * cv2.arcLength(hull, True), True)[:, 0].astype(float)
    if len(corners) != 4 or not _SMALLEST_SHEET < cv2.contourArea(hull) / bright.size < _LARGEST_SHEET:
        return None
    offsets = corners - corners.mean(axis=0)
    return (corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))] + 0.5) * picture.shape[1] / bright.shape[1]


def unfolding(corners: np.ndarray) -> tuple[np.ndarray, float, float]:
    """The homography from the flat sheet to the picture, with the sheet's width and height."""
    top, right, bottom, left = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    width, height = max(top, bottom), max(left, right)
    flat = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    return cv2.getPerspectiveTransform(flat, corners.astype(np.float32)), float(width), float(height)


def levelling(page: np.ndarray) -> tuple[np.ndarray, int, int]:
    """The rotation from the level page to `page` that lines its ink up best, and the level page's size."""
    factor = min(1.0, 1000 / max(page.shape))
    small = cv2.resize(page, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    is_ink = cv2.morphologyEx(small, cv2.MORPH_BLACKHAT, block(7)) > _INK_CONTRAST
    angle = 0.0
    if len(points := _sample(is_ink)) > _FEWEST_POINTS:
        angle = _best_angle(points, np.arange(-_USUAL_SKEW, _USUAL_SKEW + 0.1, 0.5))
        # A patterned table would drown a grid's lines, so only straight strokes tell of a steep turn.
        straight = _sample(_is_straight(small, is_ink))
        # Whole pixels line up along the diagonals by themselves.
        straight = straight + np.random.default_rng(0).uniform(-0.5, 0.5, (len(straight), 2)) @ (1, 1j)
        steep = _best_angle(straight, np.arange(_USUAL_SKEW, 90 - _USUAL_SKEW, 0.5))
        if len(straight) > _FEWEST_POINTS and _sharpness(straight, steep) > _STEEP_LEAD * _sharpness(straight, angle):
            angle, points = (steep + 45) % 90 - 45, straight
        angle = _best_angle(points, angle + np.arange(-4, 5) * 0.1)
    rotation = np.vstack(
        [cv2.getRotationMatrix2D((0, 0), -float(angle) if abs(angle) > _LEAST_SKEW else 0, 1), [0, 0, 1]]
    )
    level = Box(0, 0, *page.shape[::-1]).projected(rotation.T)
    return rotation @ translation(level.left, level.top), round(level.width), round(level.height)


def _sample(mask: np.ndarray) -> np.ndarray:
    ys, xs = np.divmod(np.random.default_rng(0).permutation(np.flatnonzero(mask))[:12_000], mask.shape[1])
    return np.asarray(xs + 1j * ys)


def _best_angle(points: np.ndarray, angles: np.ndarray) -> float:
    return float(max(angles, key=lambda degrees: _sharpness(points, degrees)))


def _sharpness(points: np.ndarray, degrees: float) -> float:
    turned = points * np.exp(-1j * np.radians(degrees)) + (2000.5 + 2000.5j)
    return sum(float((np.diff(np.bincount(axis.astype(int))) ** 2).sum()) for axis in (turned.real, turned.imag))


def _is_straight(picture: np.ndarray, is_ink: np.ndarray) -> np.ndarray:
    """The ink around which the slopes all run one way."""
    across, down = cv2.Sobel(picture, cv2.CV_32F, 1, 0), cv2.Sobel(picture, cv2.CV_32F, 0, 1)
    xx, xy, yy = (cv2.blur(product, (9, 9))[is_ink] for product in (across * across, across * down, down * down))
    is_straight = is_ink.copy()
    # The ratio of the two eigenvalues follows from the determinant and the trace.
    is_straight[is_ink] = xx * yy - xy * xy < _CROSSWISE / (1 + _CROSSWISE) ** 2 * (xx + yy) ** 2
    return is_straight


def thumbnail_of(picture: np.ndarray, longest: int = _THUMBNAIL) -> np.ndarray:
    factor = longest / max(picture.shape)
    size = max(1, round(picture.shape[1] * factor)), max(1, round(picture.shape[0] * factor))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
