"""What the reader needs of a page, whatever it is stored as."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    import numpy as np

    from vision.geometry import Box
    from vision.ink.witnesses import Character
    from vision.text.prose import TextLine

SURVEY_DPI = 150
MAX_MEGAPIXELS = 170


class Pose(NamedTuple):
    """How the upright, level page lies in the displayed one. All page positions are in its pixels."""

    # Leads from those pixels to fractions of the displayed page.
    to_display: np.ndarray
    width: int
    height: int


class Page(Protocol):
    pose: Pose
    is_bilevel: bool
    # Whether the page is light on dark. Then `image` and `zoom` give its negative, while `colours` stay true.
    is_negative: bool

    @property
    def source_pixel(self) -> float:
        """The size of one pixel of the scan or photograph; 0 for a born-digital page."""

    @property
    def image(self) -> np.ndarray:
        """The whole page in grey."""

    def colours(self, box: Box) -> np.ndarray:
        """Part of the page in red, green and blue. It may be empty if the whole page is grey."""

    def zoom(self, box: Box, factor: float) -> tuple[np.ndarray, Box]:
        """Part of the page at about `factor` times the size, with the box that it really covers."""

    def text_lines(self) -> list[TextLine]:
        """The lines of the text layer, unless it cannot be trusted."""

    def characters(self, box: Box) -> list[Character]: ...

    def has_picture_at(self, box: Box) -> float:
        """The size of a pixel of the embedded picture that shows `box`; 0 if it is vector art."""


class Document(Protocol):
    page_count: int

    def page(self, number: int, pose: Pose | None = None) -> Page:
        """Page `number`, from 1. Passing the `pose` found earlier saves finding it again."""
