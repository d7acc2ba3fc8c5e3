"""The ink of a page, split by direction. Lengths are in pixels of a page of about 150 dpi."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.page.paper import noise_level
from vision.pixels import Blobs, block

SMALLEST_PITCH = 9
SMALLEST_GRID = 45
DASH_GAP = 17
_REACH = 7

# In grey levels: a page with more noise is grainy.
_GRAINY_NOISE = 0.5
# In grey levels, how much darker than its surroundings ink is: on a clean page, and at least on a grainy one.
_CONTRAST, _GRAINY_CONTRAST = 16.0, 7.0
# On a grainy page, ink must also stand out by this many times the noise.
_CONTRAST_PER_NOISE = 2.6
# In pixels: the thickest piece of ink that passes for a dash.
THICKEST_DASH = 5
# A cross of dashes has less than this share of slanted ink. It fills less than this share of its box, or this share if
# blurred.
_CROSS_SLANTED, _CROSS_FILL, _BLURRED_CROSS_FILL = 0.4, 0.33, 0.4
# In pixels: the thickest stroke of a junction, and how many may lie off its strokes.
_JUNCTION_STROKE, _JUNCTION_SPECKS = 3, 2
# A group that could hold a grid has this many pixels of ink for each pixel of its width plus its height.
_LEAST_GROUP_INK = 1.5
# In pixels: a line this far below all else is no part of a grid, and this much paper is kept below the last drawing.
_FOOT_GAP, _BLANK_RIM = 200, 48


class Strokes(NamedTuple):
    """Masks of pixels darker than their surroundings, so that a black area counts by its rim.

    `lines` leaves out the letters, and `groups` are its parts that could hold a grid.
    """

    page: np.ndarray
    across: np.ndarray
    down: np.ndarray
    blobs: Blobs
    lines: np.ndarray
    groups: list[tuple[Box, np.ndarray]]
    is_grainy: bool
    # Of the whole page. The masks end where its drawings do.
    area: int

    @staticmethod
    def of(page: np.ndarray, scanned: bool) -> Strokes:
        noise = noise_level(page) if scanned else 0.0
        contrast, whole = _CONTRAST, page.size
        if is_grainy := noise > _GRAINY_NOISE:
            page = cv2.GaussianBlur(page, (0, 0), 0.8)
            contrast = max(_GRAINY_CONTRAST, _CONTRAST_PER_NOISE * noise)
        page = page if scanned else page[: _depth(page)]
        across, down = (
            (cv2.subtract(cv2.dilate(page, reach), page) > contrast).view(np.uint8)
            for reach in (block(1, _REACH), block(_REACH, 1))
        )
        blobs = Blobs.of(across | down)
        # Letters are neither large nor thin, so what remains is mostly lines and dashes.
        short, long = np.sort(blobs.stats[:, 2:4], axis=1).T
        large, thin = long >= SMALLEST_GRID, short <= THICKEST_DASH
        # Where dashes meet they form a cross, which unlike a letter has no slanted or curved strokes.
        slanted = np.bincount(blobs.labels[(across & down).view(bool)], minlength=len(blobs.stats))
        area = blobs.stats[:, 4]
        crossed = (slanted < _CROSS_SLANTED * area) & (area < _CROSS_FILL * short * long)
        crossed |= _junctions(blobs, across | down)
        if is_grainy:
            # Blur thickens dashes and runs them together, into corners that are still sparser than a letter.
            thin, crossed = short <= _REACH, crossed | ((long > DASH_GAP) & (area < _BLURRED_CROSS_FILL * short * long))
        lines = blobs.mask(large | crossed | (thin & (area > 3 * is_grainy)))
        return Strokes(page, across, down, blobs, lines, line_groups(lines, Box(0, 0, 0, 0)), is_grainy, whole)


def _depth(page: np.ndarray) -> int:
    """How many rows can hold a grid. Most pages end in blank paper, and perhaps a lone line at the foot."""
    inked = np.flatnonzero(page.min(axis=1) < page.max(axis=1))
    above = inked[inked < inked.max(initial=0) - SMALLEST_GRID]
    ends = above if len(above) and inked[len(above)] - above[-1] > _FOOT_GAP else inked
    return int(ends.max(initial=0)) + _BLANK_RIM


def _junctions(blobs: Blobs, ink: np.ndarray) -> np.ndarray:
    """Where short dashes meet they fill their box as a letter does, but with only two straight, thin strokes."""
    runs = [cv2.morphologyEx(ink, cv2.MORPH_OPEN, run) for run in (block(THICKEST_DASH, 1), block(1, THICKEST_DASH))]
    bent = np.bincount(blobs.labels[ink > cv2.max(*runs)], minlength=len(blobs.stats))
    _, _, width, height, area = blobs.stats.T
    return (bent < _JUNCTION_SPECKS) & (
        area < _JUNCTION_STROKE * (width + height - _JUNCTION_STROKE) + _JUNCTION_SPECKS
    )


def line_groups(lines: np.ndarray, origin: Box) -> list[tuple[Box, np.ndarray]]:
    # At a quarter of the size, for speed: joining is all that matters here.
    padded = cv2.copyMakeBorder(lines, 0, -len(lines) % 4, 0, -lines.shape[1] % 4, cv2.BORDER_CONSTANT)
    blobs = Blobs.of(np.ascontiguousarray(cv2.dilate(padded, block(DASH_GAP - 2))[2::4, 2::4]))
    groups = []
    for index in blobs.indices(4 * blobs.stats[:, 2:4].min(axis=1) >= SMALLEST_GRID + DASH_GAP - 5):
        box = blobs.box(index).scaled(4)
        within = lines[box.slices()]
        group = within & blobs.shape(index).repeat(4, axis=0).repeat(4, axis=1)[: len(within), : within.shape[1]]
        if cv2.countNonZero(group) > _LEAST_GROUP_INK * (box.width + box.height):
            box = box._replace(right=box.left + group.shape[1], bottom=box.top + len(group))
            groups.append((box.shifted(*origin[:2]), group))
    return groups
