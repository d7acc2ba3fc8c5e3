"""Typefaces that come with pip packages, with their measures and outlines. Lengths are in ems."""

from functools import cache
from typing import NamedTuple

import pymupdf
from pymupdf import mupdf


class Family(NamedTuple):
    """PyMuPDF's names for the faces."""

    regular: str
    bold: str
    italic: str


FAMILIES = {
    "noto": Family("notos", "notosbo", "notosit"),
    "helvetica": Family("helv", "hebo", "heit"),
    "times": Family("tiro", "tibo", "tiit"),
    "fira": Family("figo", "figbo", "figit"),
    "ubuntu": Family("ubuntu", "ubuntubo", "ubuntuit"),
}


class Outline(NamedTuple):
    """A glyph as PDF path operators in thousandths of an em, and the height of its ink over the baseline."""

    path: str
    low: float
    high: float


@cache
def font(face: str) -> pymupdf.Font:
    return pymupdf.Font(face)


@cache
def glyph_id(face: str, character: str) -> int:
    return int(font(face).has_glyph(ord(character)))


@cache
def advance(face: str, character: str) -> float:
    return float(mupdf.fz_advance_glyph(font(face).this, glyph_id(face, character), 0))


@cache
def outline(face: str, character: str) -> Outline:
    tracer = _Tracer()
    path = mupdf.fz_outline_glyph(font(face).this, glyph_id(face, character), mupdf.FzMatrix(1000, 0, 0, 1000, 0, 0))
    if path.m_internal:
        mupdf.fz_walk_path(path, tracer, tracer.m_internal)
    heights = tracer.heights or [0.0]
    return Outline(" ".join(tracer.steps), min(heights) / 1000, max(heights) / 1000)


def cap_height(face: str) -> float:
    return outline(face, "H").high


class _Tracer(mupdf.FzPathWalker2):
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []
        self.heights: list[float] = []
        self.use_virtual_moveto()
        self.use_virtual_lineto()
        self.use_virtual_curveto()
        self.use_virtual_closepath()

    def _step(self, operator: str, coordinates: tuple[float, ...]) -> None:
        self.steps += [*(f"{value:.0f}" for value in coordinates), operator]
        self.heights += coordinates[-1:]

    def moveto(self, _context: object, *coordinates: float) -> None:
        self._step("m", coordinates)

    def lineto(self, _context: object, *coordinates: float) -> None:
        self._step("l", coordinates)

    def curveto(self, _context: object, *coordinates: float) -> None:
        self._step("c", coordinates)

    def closepath(self, _context: object) -> None:
        self._step("h", ())
