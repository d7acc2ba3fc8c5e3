"""Boxes and point mappings. Coordinates are continuous: pixel 0 covers 0 to 1."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: np.ndarray) -> Box:
        flat = points.reshape(-1, 2)
        return Box(*map(float, flat.min(axis=0)), *map(float, flat.max(axis=0)))

    @staticmethod
    def union(boxes: Iterable[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def extent(self) -> float:
        return max(self.width, self.height)

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def corners(self) -> np.ndarray:
        left, top, right, bottom = self
        return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def shifted(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def scaled(self, factor: float) -> Box:
        return Box(*(side * factor for side in self))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def shared_width(self, other: Box) -> float:
        """Negative for the gap between boxes that are apart."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: Box) -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def shared_area(self, other: Box) -> float:
        return max(self.shared_width(other), 0) * max(self.shared_height(other), 0)

    def distance(self, other: Box) -> float:
        return float(np.hypot(min(self.shared_width(other), 0), min(self.shared_height(other), 0)))

    def slices(self) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(side)) for side in self)
        return slice(top, bottom), slice(left, right)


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
    return cv2.warpPerspective(image, between_centres, (round(width), round(height)), flags=flags, borderValue=outside)


def block(width: float, height: float | None = None) -> np.ndarray:
    """A rectangular structuring element. Its sides are odd, so that openings and closings do not shift."""
    return np.ones((int(width if height is None else height) | 1, int(width) | 1), np.uint8)


def disc(diameter: float) -> np.ndarray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(diameter) | 1,) * 2)


class Blobs(NamedTuple):
    """Connected components. `stats` has left, top, width, height and area; index 0 is the background."""

    labels: np.ndarray
    stats: np.ndarray

    @staticmethod
    def of(mask: np.ndarray, connectivity: int = 8) -> Blobs:
        if mask.size < 40_000:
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
        return keep.take(self.labels, mode="clip")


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
