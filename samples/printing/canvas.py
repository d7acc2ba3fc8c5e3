"""A drawing that knows its extent and can be placed into another. The y axis points down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from samples.printing import fonts

Point = tuple[float, float]
Colour = tuple[float, float, float]

BLACK: Colour = (0.0, 0.0, 0.0)
WHITE: Colour = (1.0, 1.0, 1.0)
# How far from a corner the control points of a quarter circle lie, as a share of the radius.
_ARC = 0.4477


def grey(level: float) -> Colour:
    return level, level, level


def faded(colour: Colour, strength: float) -> Colour:
    """`colour` printed at `strength`, from 0 (paper) to 1."""
    red, green, blue = (1 - strength * (1 - part) for part in colour)
    return red, green, blue


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point]) -> Box:
        xs, ys = zip(*points)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def square(centre: Point, radius: float) -> Box:
        return Box(*centre, *centre).grown(radius)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def joined(self, other: Box) -> Box:
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def placed(self, x: float, y: float, scale: float) -> Box:
        return Box(x + self.left * scale, y + self.top * scale, x + self.right * scale, y + self.bottom * scale)


NOWHERE = Box(math.inf, math.inf, -math.inf, -math.inf)


class Pen(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    rounded: bool = False


class Type(NamedTuple):
    face: str
    size: float
    colour: Colour
    outlined: bool = False

    def width(self, text: str) -> float:
        return self.size * sum(fonts.advance(self.face, character) for character in text)

    @property
    def cap_height(self) -> float:
        return self.size * fonts.cap_height(self.face)


class Canvas:
    """PDF operators, gathered as text: that is many times faster than a PyMuPDF call for each shape."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.extent = NOWHERE
        self.live_text: dict[str, set[str]] = {}
        self.smallest_text = math.inf
        # Places to find again once the canvas has been moved and scaled onto its page.
        self.anchors: list[tuple[object, Box]] = []

    def lines(self, paths: Iterable[Sequence[Point]], pen: Pen) -> None:
        if paths := list(paths):
            box = Box.around(point for path in paths for point in path)
            self._paint(" ".join(map(_polyline, paths)), box, None, pen)

    def line(self, points: Sequence[Point], pen: Pen) -> None:
        self.lines([points], pen)

    def polygon(self, points: Sequence[Point], fill: Colour | None, pen: Pen | None = None) -> None:
        self._paint(f"{_polyline(points)} h", Box.around(points), fill, pen)

    def rectangles(self, boxes: Iterable[Box], fill: Colour | None, pen: Pen | None = None) -> None:
        """One path for all, so that no seam shows between neighbours."""
        if boxes := list(boxes):
            path = " ".join(f"{_numbers(box.left, box.top, box.width, box.height)} re" for box in boxes)
            self._paint(path, Box.around(corner for box in boxes for corner in (box[:2], box[2:])), fill, pen)

    def rectangle(self, box: Box, fill: Colour | None, pen: Pen | None = None, radius: float = 0) -> None:
        if not radius:
            return self.rectangles([box], fill, pen)
        left, top, right, bottom = box
        pull = radius * _ARC
        path = [f"{_numbers(left, top + radius)} m"]
        corners = ((left, top, 0, 1), (right, top, -1, 0), (right, bottom, 0, -1), (left, bottom, 1, 0))
        for x, y, dx, dy in corners:
            curve = (x + dx * pull, y + dy * pull, x + dy * pull, y - dx * pull, x + dy * radius, y - dx * radius)
            path.append(f"{_numbers(x + dx * radius, y + dy * radius)} l {_numbers(*curve)} c")
        self._paint(" ".join(path) + " h", box, fill, pen)

    def circle(self, centre: Point, radius: float, fill: Colour | None, pen: Pen | None = None) -> None:
        self.rectangle(Box.square(centre, radius), fill, pen, radius)

    def text(self, at: Point, text: str, type_: Type, align: float = 0) -> None:
        """`at` lies on the baseline, at the text's left end for `align` 0 and at its right end for 1."""
        face, size, colour, outlined = type_
        width = type_.width(text)
        x, y = at[0] - align * width, at[1]
        self.extent = self.extent.joined(Box(x, y - type_.cap_height, x + width, y))
        self.smallest_text = min(self.smallest_text, type_.cap_height)
        self.operators.append(f"{_numbers(*colour)} rg")
        if outlined:
            for character in text:
                if path := fonts.outline(face, character).path:
                    self.operators.append(f"q {size / 1000:.7f} 0 0 {-size / 1000:.7f} {_numbers(x, y)} cm {path} f Q")
                x += size * fonts.advance(face, character)
        else:
            self.live_text.setdefault(face, set()).update(text)
            glyphs = "".join(f"{fonts.glyph_id(face, character):04x}" for character in text)
            self.operators.append(f"BT /{face} 1 Tf {_numbers(size, 0, 0, -size, x, y)} Tm <{glyphs}> Tj ET")

    def place(self, other: Canvas, x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Draw `other` with its origin at (x, y)."""
        self.operators += [f"q {_numbers(scale, 0, 0, scale, x, y)} cm", *other.operators, "Q"]
        self.extent = self.extent.joined(other.extent.placed(x, y, scale))
        self.smallest_text = min(self.smallest_text, other.smallest_text * scale)
        self.anchors += [(tag, box.placed(x, y, scale)) for tag, box in other.anchors]
        for face, characters in other.live_text.items():
            self.live_text.setdefault(face, set()).update(characters)

    def put(self, other: Canvas, left: float, top: float, scale: float = 1) -> None:
        """Draw `other` with the corner of its extent at (left, top)."""
        self.place(other, left - other.extent.left * scale, top - other.extent.top * scale, scale)

    def _paint(self, path: str, box: Box, fill: Colour | None, pen: Pen | None) -> None:
        if fill:
            self.operators.append(f"{_numbers(*fill)} rg")
        if pen:
            # Square caps close the corners of borders; dashes keep their length only with butt caps.
            ends = "1 J 1 j" if pen.rounded else "0 J 0 j" if pen.dash else "2 J 0 j"
            self.operators.append(f"{_numbers(*pen.colour)} RG {pen.width:.4f} w [{_numbers(*pen.dash)}] 0 d {ends}")
        self.operators.append(f"{path} {'B' if fill and pen else 'f' if fill else 'S'}")
        self.extent = self.extent.joined(box.grown(pen.width / 2 if pen else 0))


def _numbers(*values: float) -> str:
    return " ".join([f"{value:.4f}" for value in values])


def _polyline(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.4f} {y:.4f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
