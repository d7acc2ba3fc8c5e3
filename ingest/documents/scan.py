"""A page that is a picture: a scan, a photograph or a screenshot."""

from collections.abc import Callable
from functools import cached_property

import cv2
import numpy as np

from ingest.documents.page import Pose
from vision.geometry import Box
from vision.ink.witnesses import Character
from vision.models.descreening import descreened
from vision.page import paper
from vision.page.orientation import quarter_turns
from vision.pixels import scaling, translation, warp
from vision.text.prose import TextLine

LONGEST_DETAIL = 4200
LONGEST_COLOURS = 1200
_LONGEST_SURVEY = 1750
# Pixels added around a picture, because a screenshot may be cropped right at the grid's frame.
_PADDING = 16

# Below this scale the picture is shrunk by averaging before it is warped, so that thin lines are not skipped.
_LEAST_WARP_SCALE = 0.6
# Grey levels that count as black and as white. A copy has fewer than this many pixels between them for each black one.
_BLACK, _WHITE, _GREY_PER_BLACK = 20, 235, 0.1
# It also has fewer than this many middling greys for each step between black and white.
_GREY_PER_STEP = 0.05


class ScannedPage:
    def __init__(
        self, picture: np.ndarray, pose: Pose | None, in_colour: Callable[[], np.ndarray] | None = None
    ) -> None:
        """`in_colour` loads the same picture in red, green and blue, at any size."""
        self._in_colour = in_colour
        self.is_negative = paper.is_negative(picture)
        picture = 255 - picture if self.is_negative else picture
        self.is_bilevel = _is_bilevel(picture)
        self._picture = shrunk(descreened(picture) if self.is_bilevel else picture, LONGEST_DETAIL / max(picture.shape))
        self.source_pixel = min(1.0, _LONGEST_SURVEY / max(self._picture.shape))
        self._from_display = np.diag([*self._picture.shape[::-1], 1.0])
        self._is_screenshot = paper.is_screenshot(self._picture)
        self._lit = self._picture if self.is_bilevel else paper.evenly_lit(self._picture, self._thumbnail)
        self.pose = pose or self._find_pose()

    @cached_property
    def image(self) -> np.ndarray:
        return self._view(self.pose)

    def colours(self, box: Box) -> np.ndarray:
        return self._colours[box.slices()]

    @cached_property
    def _colours(self) -> np.ndarray:
        if self._in_colour is None:
            return np.zeros((0, 0, 3), np.uint8)
        picture = self._in_colour()
        # Scale each channel so that the paper comes out white, which removes the colour of the light.
        paper = np.maximum(np.percentile(picture[::8, ::8], 90, axis=(0, 1)), 255 if self._is_screenshot else 1)
        to_picture = np.diag([*picture.shape[1::-1], 1.0]) @ self.pose.to_display
        return warp(cv2.transform(picture, np.diag(255 / paper)), to_picture, self.pose.width, self.pose.height, 255)

    def zoom(self, box: Box, factor: float) -> tuple[np.ndarray, Box]:
        factor = min(factor, 1 / self.source_pixel)
        covered = Box(*(round(side * factor) / factor for side in box))
        to_source = self._from_display @ self.pose.to_display @ translation(*covered[:2]) @ scaling(1 / factor)
        shrinkage = factor * self.source_pixel
        source = self._lit if shrinkage > _LEAST_WARP_SCALE else shrunk(self._lit, shrinkage)
        to_source = scaling(source.shape[1] / self._lit.shape[1]) @ to_source
        return warp(source, to_source, covered.width * factor, covered.height * factor, 255), covered

    def text_lines(self) -> list[TextLine]:
        return []

    def characters(self, box: Box) -> list[Character]:
        return []

    def has_picture_at(self, box: Box) -> float:
        return self.source_pixel

    @cached_property
    def _thumbnail(self) -> np.ndarray:
        return paper.thumbnail_of(self._picture)

    @cached_property
    def _small(self) -> np.ndarray:
        return shrunk(self._lit, self.source_pixel)

    def _view(self, pose: Pose) -> np.ndarray:
        to_small = np.diag([*self._small.shape[::-1], 1.0]) @ pose.to_display
        return warp(self._small, to_small, pose.width, pose.height, 255)

    def _find_pose(self) -> Pose:
        height, width = self._small.shape
        to_display = np.diag([1 / width, 1 / height, 1])
        if not self._is_screenshot and (corners := paper.sheet_outline(self._picture, self._thumbnail)) is not None:
            unfolding, sheet_width, sheet_height = paper.unfolding(corners * self.source_pixel)
            pose = Pose(to_display @ unfolding, round(sheet_width), round(sheet_height))
        else:
            pose = Pose(to_display @ translation(-_PADDING, -_PADDING), width + 2 * _PADDING, height + 2 * _PADDING)
        levelling, width, height = paper.levelling(self._view(pose))
        pose = Pose(pose.to_display @ levelling, width, height)
        if quarters := quarter_turns(view := self._view(pose)):
            return turned(pose, quarters)
        self.image = view
        return pose


def turned(pose: Pose, quarters: int) -> Pose:
    """The pose of the page after turning it anticlockwise."""
    for _ in range(quarters % 4):
        pose = Pose(pose.to_display @ np.array([[0, -1, pose.width], [1, 0, 0], [0, 0, 1]]), pose.height, pose.width)
    return pose


def shrunk(picture: np.ndarray, factor: float) -> np.ndarray:
    if factor >= 1:
        return picture
    size = max(1, round(picture.shape[1] * factor)), max(1, round(picture.shape[0] * factor))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def _is_bilevel(picture: np.ndarray) -> bool:
    """Whether the picture came through a copier, which knows only black and white."""
    sample = picture[::2, ::2]
    greys = np.count_nonzero((sample > _BLACK) & (sample < _WHITE))
    if greys >= _GREY_PER_BLACK * np.count_nonzero(sample <= _BLACK):
        return False
    # A screenshot with much black has few greys too, but they smooth its curves.
    steps = np.abs(picture[::2, 1:].astype(np.int16) - picture[::2, :-1]) > 128
    is_grey = (picture[::2] > 64) & (picture[::2] < 192)
    return bool(np.count_nonzero(is_grey) < _GREY_PER_STEP * np.count_nonzero(steps))
