"""Mappings between pictures, structuring elements, and connected components."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box

# Gives a part of the page at a magnification, with the box that the result really covers.
Zoom = Callable[[Box, float], tuple[np.ndarray, Box]]

# In pixels: from this size on, it pays to work on the ink of a mask alone.
_LARGE = 15_000


def project(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(float), homography).reshape(points.shape)


def translation(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def scaling(factor: float) -> np.ndarray:
    return np.diag([factor, factor, 1.0])


def warp(image: np.ndarray, homography: np.ndarray, width: float, height: float, outside: float) -> np.ndarray:
    """Resample `image`, where `homography` leads from the result to the image."""
    between_centres = translation(-0.5, -0.5) @ homography @ translation(0.5, 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = round(width), round(height)
    if between_centres[2].tolist() == [0, 0, 1]:
        return cv2.warpAffine(image, between_centres[:2], size, flags=flags, borderValue=outside)
    return cv2.warpPerspective(image, between_centres, size, flags=flags, borderValue=outside)


@lru_cache(maxsize=256)
def block(width: float, height: float | None = None) -> np.ndarray:
    """A rectangular structuring element. Its sides are odd, so that openings and closings do not shift."""
    return np.ones((int(width if height is None else height) | 1, int(width) | 1), np.uint8)


@lru_cache(maxsize=256)
def disc(diameter: float) -> np.ndarray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(diameter) | 1,) * 2)


def above(ink: np.ndarray, level: float) -> np.ndarray:
    """`ink > level` for bytes, which NumPy would first turn into floats."""
    return ink > math.floor(level)


def bounds(mask: np.ndarray) -> Box:
    """The box around its pixels that are not 0. It has no area if there are none."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return Box(left, top, left + width, top + height)


class Blobs(NamedTuple):
    """Connected components. `stats` has left, top, width, height and area; index 0 is the background."""

    labels: np.ndarray
    stats: np.ndarray

    @staticmethod
    def of(mask: np.ndarray, connectivity: int = 8) -> Blobs:
        if mask.size < _LARGE:
            return Blobs(*cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=connectivity)[1:3])
        count, labels = cv2.connectedComponents(mask.view(np.uint8), connectivity=connectivity)
        return Blobs(labels, _stats_by_runs(mask, labels, count))

    def indices(self, condition: np.ndarray | None = None) -> list[int]:
        chosen = range(len(self.stats)) if condition is None else np.flatnonzero(condition)
        return [int(index) for index in chosen if index]

    def box(self, index: int) -> Box:
        left, top, width, height = self.stats[index, :4].tolist()
        return Box(left, top, left + width, top + height)

    def shape(self, index: int) -> np.ndarray:
        """The component's own pixels, within its box."""
        return self.labels[self.box(index).slices()] == index

    def mask(self, condition: np.ndarray) -> np.ndarray:
        keep = condition.astype(np.uint8)
        keep[0] = 0
        if self.labels.size < 40_000 or 2 * self.stats[0, 4] < self.labels.size:
            return keep.take(self.labels, mode="clip")
        # Most of a page is paper, which need not be looked up.
        kept, inked = np.zeros(self.labels.shape, np.uint8), np.flatnonzero(self.labels != 0)
        kept.ravel()[inked] = keep.take(self.labels.take(inked), mode="clip")
        return kept


class Component(NamedTuple):
    """`own` are its pixels within its box, and `paper` those that belong to no component."""

    box: Box
    own: np.ndarray
    paper: np.ndarray


def components(mask: np.ndarray, least_area: float = 0) -> Iterator[Component]:
    """The same as `Blobs`, but blank rows and columns are left out first, and most of a margin or a cell is blank."""
    rows, cols = _inked_part(mask)
    if not len(rows):
        return
    inked = (
        mask[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if mask.size < _LARGE else mask.take(rows, 0).take(cols, 1)
    )
    labels, stats = Blobs.of(np.ascontiguousarray(inked))
    for index, (left, top, width, height, area) in enumerate(stats.tolist()):
        if index and area >= least_area:
            window, x, y = labels[top : top + height, left : left + width], cols[left], rows[top]
            yield Component(Box(x, y, x + width, y + height), window == index, window == 0)


def _inked_part(mask: np.ndarray) -> tuple[Sequence[int], Sequence[int]]:
    if mask.size < _LARGE:
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        return range(top & ~1, top + height), range(left & ~1, left + width)
    return inked_lanes(mask.view(np.uint8).max(axis=1)), inked_lanes(mask.view(np.uint8).max(axis=0))


def inked_lanes(has_ink: np.ndarray) -> list[int]:
    """The rows or columns that components need. They are kept in pairs, as OpenCV numbers them by squares of two."""
    pairs = np.logical_or.reduceat(has_ink, np.arange(0, len(has_ink), 2))
    # One blank pair stays after the ink, to keep it apart from the next.
    pairs[1:] |= pairs[:-1].copy()
    return np.flatnonzero(pairs.repeat(2)[: len(has_ink)]).tolist()


def median(values: np.ndarray) -> float:
    """For a few hundred values, NumPy's takes longer to check its arguments than to sort."""
    ordered = np.sort(values, axis=None, kind="stable")
    return (float(ordered[ordered.size // 2]) + float(ordered[(ordered.size - 1) // 2])) / 2


def percentiles(values: np.ndarray, percent: float) -> np.ndarray:
    """Those along the last axis, as NumPy gives them. Floats of 32 bits are the quickest to sort."""
    ordered, (below, share) = np.sort(values.astype(np.float32)), divmod((values.shape[-1] - 1) * percent / 100, 1)
    low, high = (ordered[..., index].astype(float) for index in (int(below), int(below) + (share > 0)))
    return np.asarray(low + (high - low) * share)


def medians(values: np.ndarray) -> np.ndarray:
    return percentiles(values, 50)


def second_least(layers: np.ndarray) -> np.ndarray:
    """Along the first axis, which must be short. Sorting it takes far longer."""
    least, second = np.minimum(layers[0], layers[1]), np.maximum(layers[0], layers[1])
    for layer in layers[2:]:
        least, second = np.minimum(least, layer), np.minimum(second, np.maximum(least, layer))
    return np.asarray(second)


def _stats_by_runs(mask: np.ndarray, labels: np.ndarray, count: int) -> np.ndarray:
    """OpenCV measures every pixel, paper included, which takes several times as long."""
    height, width = mask.shape
    padded = np.zeros((height, width + 2), bool)
    padded[:, 1:-1] = mask
    flat = padded.ravel()
    starts, stops = np.flatnonzero(flat[1:] != flat[:-1]).reshape(-1, 2).T
    rows, lefts = np.divmod(starts, width + 2)
    owners, lengths = labels[rows, lefts], stops - starts
    left, top, right, bottom = np.full(count, width), np.full(count, height), np.zeros(count, int), np.zeros(count, int)
    np.minimum.at(left, owners, lefts)
    np.minimum.at(top, owners, rows)
    np.maximum.at(right, owners, lefts + lengths)
    np.maximum.at(bottom, owners, rows + 1)
    stats = np.stack([left, top, right - left, bottom - top, np.bincount(owners, lengths, count).astype(int)], axis=1)
    stats[0] = 0, 0, width, height, mask.size - lengths.sum()
    return stats
