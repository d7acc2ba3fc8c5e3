"""What a diagram is made of. Boxes are in cells; tones run from 0 for paper to 1 for black."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from string import digits

import numpy as np

from vision.geometry import Box
from vision.ink.flat import Cell
from vision.models.classifier import CLASS_INDEX, CLASSES, HANDWRITTEN

# The tone below which ink is grey and not black.
PALE = 0.6

# In cells: a piece of an outline is this thin, or this small in a corner, and lies this near the cell's sides.
_OUTLINE_WIDTH, _OUTLINE_CORNER, _OUTLINE_REACH = 0.13, 0.25, 0.2
# A small digit: its least probability and, in cells, the range of its height and its least distance from the sides.
_SURE_DIGIT, _LOWEST_DIGIT, _TALLEST_DIGIT, _DIGIT_CLEARANCE = 0.8, 0.15, 0.5, 0.06
# Share of the rim's tone: a circle whose inside is darker than this is a disc, and not a ring.
_FILLED = 0.6


@dataclass(eq=False)
class Blot:
    box: Box
    tone: float

    @property
    def is_outline(self) -> bool:
        """Whether this is a piece of a line that runs just inside its cell."""
        box = self.box
        hugs = any(
            width < _OUTLINE_WIDTH and abs(place - round(place)) < _OUTLINE_REACH
            for width, place in ((box.width, box.x), (box.height, box.y))
        )
        in_corner = (
            box.extent < _OUTLINE_CORNER and max(abs(place - round(place)) for place in (box.x, box.y)) < _OUTLINE_REACH
        )
        return hugs or in_corner

    @property
    def cell(self) -> Cell:
        return math.floor(self.box.y), math.floor(self.box.x)


@dataclass(eq=False)
class Glyph(Blot):
    """A character or a symbol. `odds` holds a probability for each of the classifier's classes.

    `is_heard` says that tesseract has already been asked about it.
    """

    tile: np.ndarray
    odds: np.ndarray
    is_heard: bool = field(default=False, kw_only=True)

    @property
    def name(self) -> str:
        return CLASSES[int(self.odds.argmax())]

    @property
    def is_outline(self) -> bool:
        # A small 1 in a corner is as thin as a line, but stands clear of the cell's sides.
        return super().is_outline and not (
            self.chance([*digits, *HANDWRITTEN]) > _SURE_DIGIT
            and _LOWEST_DIGIT < self.box.height < _TALLEST_DIGIT
            and min(abs(side - round(side)) for side in self.box) > _DIGIT_CLEARANCE
        )

    def chance(self, names: Iterable[str]) -> float:
        return float(sum([self.odds.item(CLASS_INDEX[name]) for name in names]))


@dataclass(eq=False)
class Circle(Blot):
    """`tone` is that of the rim, and `inside` that of the area within it."""

    inside: float

    @property
    def radius(self) -> float:
        return self.box.width / 2

    @property
    def is_pale(self) -> bool:
        return max(self.tone, self.inside) < PALE and self.inside > _FILLED * self.tone
