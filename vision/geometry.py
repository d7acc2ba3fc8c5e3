"""Boxes. Coordinates are continuous: pixel 0 covers 0 to 1."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: np.ndarray) -> Box:
        xs, ys = points[..., 0], points[..., 1]
        return Box(float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max()))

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
        return max(self.right - self.left, self.bottom - self.top)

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
        # Imported late: results hold boxes, and the command sets NumPy's threads before it loads.
        import numpy as np

        left, top, right, bottom = self
        return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def shifted(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def scaled(self, factor: float) -> Box:
        return Box(self.left * factor, self.top * factor, self.right * factor, self.bottom * factor)

    def projected(self, homography: np.ndarray) -> Box:
        """The box around its corners' images. For four points, plain numbers are quicker than arrays."""
        (a, b, c), (d, e, f), (g, h, i) = homography.tolist()
        xs, ys = [], []
        for x, y in product(map(float, self[::2]), map(float, self[1::2])):
            scale = 1 / (x * g + y * h + i)
            xs.append((x * a + y * b + c) * scale)
            ys.append((x * d + y * e + f) * scale)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def shared_width(self, other: Box) -> float:
        """Negative for the gap between boxes that are apart."""
        (left, _, right, _), (start, _, end, _) = self, other
        # Boxes are compared so often that calls of `min` and `max` would show.
        return (right if right < end else end) - (left if left > start else start)

    def shared_height(self, other: Box) -> float:
        (_, top, _, bottom), (_, start, _, end) = self, other
        return (bottom if bottom < end else end) - (top if top > start else start)

    def shared_area(self, other: Box) -> float:
        width, height = self.shared_width(other), self.shared_height(other)
        return width * height if width > 0 and height > 0 else 0

    def distance(self, other: Box) -> float:
        width, height = self.shared_width(other), self.shared_height(other)
        return math.hypot(width if width < 0 else 0, height if height < 0 else 0)

    def slices(self) -> tuple[slice, slice]:
        left, top, right, bottom = self
        return (
            slice(round(top) if top > 0 else 0, round(bottom) if bottom > 0 else 0),
            slice(round(left) if left > 0 else 0, round(right) if right > 0 else 0),
        )
