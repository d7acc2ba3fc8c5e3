"""What the cells hold: circles, glyphs, and pale patches beneath them."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.circles import circle_box, clear_directions, outline_of_size, polar, round_outline, touching_outline
from vision.ink.flat import PITCH, Cell, Flat
from vision.ink.glyphs import Piece, assembled, pieces_of, read_pieces, read_whole
from vision.ink.halves import Halves
from vision.ink.ruling import BLACK, Ruling, contrast_of
from vision.ink.shapes import PALE, Blot, Circle, Glyph
from vision.models.classifier import SHAPES
from vision.pixels import Blobs, above, block, disc, median, medians

_YS, _XS = np.mgrid[:PITCH, :PITCH] + 0.5
_FROM_CORNER = np.maximum(np.minimum(_XS, PITCH - _XS), np.minimum(_YS, PITCH - _YS)) / PITCH

# Share of the symbol's box: a patch that is smaller is only the symbol's inside.
_INSIDE_SHAPE = 0.85
# The fill (0 to 1) above which a cell's lines may be lighter than the cell.
_DARK_FILL = 0.28
# In cells: this much of a black cell's corners is ignored.
_ROUNDED_CORNER = 0.2
# The vertices have ink of their own if this share of the corners' samples is inked, in this share of the cells.
_CORNER_INKED, _MOST_CELLS = 0.2, 0.7
# The ink level above which something within a circle is read.
_IN_CIRCLE = 70
# Writing in a ring reaches into this share of its inner radius.
_RING_HEART = 0.75
# In pixels: the range of the size up to which a piece is a speck, by wear, and how near larger ink a speck is kept.
_SPECK_CLEAN, _SPECK_WORN, _SPECK_REACH = 4.5, 9, 6
# Ink smaller than this many pixels, and within this many cells of a corner, is a scrap of the lines that meet there.
_SCRAP_SIZE, _SCRAP_REACH = 9, 0.16
# In cells: ink this wide may be a circle that touches the lines, and a circle lies this near the cell's middle.
_LARGE_CIRCLE, _CIRCLE_OFFSET = 0.6, 0.13
# Share of the directions in which a circle's rim must be inked; less where the cell's lines cut it off.
_WHOLE_RIM, _CUT_RIM = 0.87, 0.55
# A circle is solid if its body has this share of the rim's ink, along this share of the way across the body.
_SOLID_INK, _SOLID_SHARE = 0.6, 0.75
# A ragged disc fills this share of its circle and holds this share of the cell's ink. It is lighter than this tone and
# narrower than this many cells. A copier darkens greys, so its tone counts as no more than an answer dot's.
_RAGGED_SHARE, _RAGGED_TONE, _RAGGED_WIDTH, _ANSWER_DOT_TONE = 0.62, 0.72, 0.5, 0.4
# Its blur, down to this share of its ink, has less than this many times its area.
_HALO_LEVEL, _HALO_AREA = 0.2, 2.2
# The dots of a ÷ have this share of the cell's darkest ink, and lie within this share of the dash's length from it.
_PALE_DOT, _DOT_REACH = 0.2, 0.7
# A dash is this many times as wide as high.
_DASH_RATIO = 1.7
# A patch needs ink of this level beside it, this area in pixels and, in a worn picture, this breadth in cells.
_PATCH_PEAK, _PATCH_AREA, _PATCH_BREADTH = 150, 30, 0.25


@dataclass
class Content:
    """`glyphs` lie within `circle` if there is one. `patch` is pale ink beside or under darker ink."""

    circle: Circle | None = None
    patch: Blot | None = None
    glyphs: list[Glyph] = field(default_factory=list)
    # All the ink read as one, for trees, signs and broken print.
    whole: Glyph | None = None
    # For a cell that a diagonal divides: the fills of its lower left and upper right half.
    halves: tuple[float, float] | None = None
    is_crossed: bool = False

    @property
    def is_filled_shape(self) -> bool:
        """Whether the patch is only the grey inside of an outlined symbol."""
        patch, whole = self.patch, self.whole
        return bool(
            patch and whole and whole.name in (*SHAPES, "+", "X") and patch.box.area < _INSIDE_SHAPE * whole.box.area
        )


class Tile(NamedTuple):
    """The ink that stands out in one cell, the pixels of it that no line covers, and its place in the picture."""

    contrast: np.ndarray
    interior: Box
    left: int
    top: int


def read_cells(
    flat: Flat, ink: np.ndarray, ruling: Ruling, halves: dict[Cell, Halves], patches: bool
) -> dict[Cell, Content]:
    """The cells that hold anything."""
    tiles, found = flat.tiles(ink), {}
    free = (_corner_reach(flat, tiles, ruling) < _FROM_CORNER).view(np.uint8)
    for row, col in np.ndindex(flat.rows, flat.cols):
        fill, interior, halved = float(ruling.fills[row, col]), ruling.interior(row, col), halves.get((row, col))
        contrast = halved.contrast if halved else contrast_of(tiles[row, col], fill)
        if contrast[within := interior.slices()].max(initial=0) <= flat.faintest:
            continue
        contrast = cv2.subtract(
            contrast, _rim_shade(contrast) if halved or fill > _DARK_FILL else ruling.shade(row, col)
        )
        if fill > BLACK and not halved:
            # A black symbol may have rounded corners, and the paper there would pass for a light clue.
            contrast *= _FROM_CORNER > _ROUNDED_CORNER
        inside = np.zeros((PITCH, PITCH), np.uint8)
        np.multiply(contrast[within], free[within], out=inside[within])
        found[row, col] = Tile(inside, interior, (flat.left + col) * PITCH, (flat.top + row) * PITCH)
    contents = read_tiles(flat, found, patches)
    for cell, halved in halves.items():
        contents.setdefault(cell, Content()).halves = halved.fills
        contents[cell].is_crossed = halved.is_crossed
    return dict(sorted(contents.items()))


def read_tiles(flat: Flat, tiles: dict[Cell, Tile], patches: bool) -> dict[Cell, Content]:
    contents: dict[Cell, Content] = {}
    pieces: dict[Cell, list[Piece]] = {}
    wholes: dict[Cell, Piece] = {}

    def take_apart(cell: Cell, usual_radius: float = 0) -> None:
        content, ink = Content(), _Cell(flat, *tiles[cell], usual_radius)
        if tiles[cell].contrast.max() > flat.faintest and (whole := ink.take_apart(content, patches)):
            contents[cell], pieces[cell], wholes[cell] = content, ink.pieces, whole

    for cell in tiles:
        take_apart(cell)
    # A picture can break a large circle or run it into a line. The grid's other circles show what to look for.
    radii = [c.circle.radius * PITCH for c in contents.values() if c.circle and c.circle.box.width > _LARGE_CIRCLE]
    for cell in [cell for cell in contents if radii and flat.coarseness and not contents[cell].circle]:
        if min(wholes[cell].box.width, wholes[cell].box.height) > _LARGE_CIRCLE * PITCH:
            take_apart(cell, float(np.median(radii)))
    read = read_pieces(flat, list(pieces.values())), read_whole(flat, list(wholes.values()))
    for content, glyphs, glyph in zip(contents.values(), *read):
        content.glyphs, content.whole = glyphs, glyph
    return contents


def _corner_reach(flat: Flat, tiles: np.ndarray, ruling: Ruling) -> float:
    """How far the vertices' own ink reaches: dots, or the corners of rounded outlines, that most cells have."""
    for reach in (0.2, 0.16, 0.12):
        zone = (np.abs(_FROM_CORNER - reach + 0.04) < 0.012) & (np.abs(np.abs(_XS - 32) - np.abs(_YS - 32)) < 3)
        inked = (tiles[:, :, zone] > ruling.fills[..., None] * 255 + 3 * flat.faintest).mean(axis=2)
        if np.mean(inked > _CORNER_INKED) > _MOST_CELLS:
            return reach + 0.03
    return 0.0


def _rim_shade(contrast: np.ndarray) -> np.ndarray:
    """The ink of the lines along a dark cell's sides, which may be lighter than the cell or inset."""
    shades = []
    for picture in (contrast, contrast.T):
        # A line shows towards both its ends, unlike the feet of a number that stands close to it.
        ends = np.minimum(picture[:, 4:22].max(axis=1), picture[:, -22:-4].max(axis=1))
        lines = np.minimum(np.sort(picture[:, 4:-4], axis=1), ends[:, None]).astype(int)
        depth = np.minimum(np.arange(PITCH), np.arange(PITCH)[::-1])
        shades.append(np.select([depth < 2, depth < 5, depth < 9], [255, lines[:, -20], lines[:, 14]]))
    return (1.6 * np.maximum(shades[0][:, None], shades[1])).clip(0, 255).astype(np.uint8)


class _Cell:
    """The ink of one cell, while it is taken apart."""

    def __init__(
        self, flat: Flat, contrast: np.ndarray, interior: Box, left: int, top: int, usual_radius: float
    ) -> None:
        self.flat, self.contrast, self.interior, self.left, self.top = flat, contrast, interior, left, top
        self.usual_radius = usual_radius
        self.pieces: list[Piece] = []

    def take_apart(self, content: Content, patches: bool) -> Piece | None:
        """Fill in `content` and `self.pieces`. Returns all the ink as one piece, or `None` for an empty cell."""
        smooth = cv2.GaussianBlur(self.contrast, (0, 0), 1.6) if self.flat.grain else self.contrast
        rough = self._pieces(smooth, max(self.flat.faintest * (0.7 if self.flat.grain else 1), 0.12 * smooth.max()))
        if not rough or (rough := [piece for piece in rough if piece.ink.max() > self.flat.faintest]) == []:
            return None
        everything = Piece.joined(rough)
        near = np.zeros_like(self.contrast)
        near[everything.box.shifted(-self.left, -self.top).slices()] = everything.ink > 0
        self.contrast, smooth = self.contrast * near, smooth * near
        peak = float(np.sort(self.contrast, axis=None, kind="stable")[-6])
        whole = self._with_dots(self._pieces(self.contrast, (0.36 if self.flat.coarseness else 0.29) * peak), peak)
        if self.flat.is_stippled and whole and (dot := self._ragged_disc(smooth)):
            content.circle = dot
        elif circle := self._circle(self.contrast, 0.3 * peak) or self._circle(
            smooth, max(0.8 * self.flat.faintest, 0.1 * peak)
        ):
            content.circle, rest = circle
            self.pieces = assembled(self._pieces(rest, 0.42 * rest.max())) if rest.max() > _IN_CIRCLE else []
            if content.circle.is_pale and self.pieces:
                whole = self.pieces
        else:
            if patches and (patch := self._patch(smooth, peak)):
                content.patch, ground = patch
                whole = self._pieces(self.contrast, (ground + peak) / 2)
                whole = [Piece(piece.box, cv2.subtract(piece.ink, np.full_like(piece.ink, ground))) for piece in whole]
            self.pieces = assembled(whole)
        return Piece.joined(whole) if whole else None

    def _pieces(self, contrast: np.ndarray, level: float) -> list[Piece]:
        # The dots of a small ÷ are a pixel or two. Specks that stand alone are dropped below.
        pieces = pieces_of(contrast, level, self.left, self.top, 3 if self.flat.grain else 1)
        pieces = [piece for piece in pieces if not self._is_scrap(piece.box.shifted(-self.left, -self.top))]
        speck = max(_SPECK_CLEAN, 2.6 * self.flat.coarseness if self.flat.grain else 0)
        large = [piece for piece in pieces if piece.box.extent > min(speck, _SPECK_WORN)]
        return [piece for piece in pieces if any(piece.box.distance(other.box) < _SPECK_REACH for other in large)]

    def _with_dots(self, pieces: list[Piece], peak: float) -> list[Piece]:
        """The dots of a small ÷ are far paler than a digit's stem, so they are sought above and below each dash."""
        for dash in [piece for piece in pieces if piece.box.width > _DASH_RATIO * piece.box.height]:
            left, top, right, bottom = box = dash.box.shifted(-self.left, -self.top)
            around = Box(left, max(round(top - _DOT_REACH * box.width), 0), right, bottom + _DOT_REACH * box.width)
            window = self.contrast[around.slices()]
            sign = Piece.joined(pieces_of(window, _PALE_DOT * peak, self.left + left, self.top + around.top, 1))
            reach = dash.box.y - sign.box.top, sign.box.bottom - dash.box.y
            if min(reach) > box.width / 4 and sign.box.height < len(window) - 1:
                pieces = [sign, *(p for p in pieces if p.box.shared_area(sign.box) < p.box.area / 2)]
        return pieces

    def _is_scrap(self, box: Box) -> bool:
        """Whether ink is only the ragged side of a line."""
        inner = self.interior.grown(-3.5 - min(self.flat.coarseness, 2))
        return box.shared_width(inner) <= 0 or box.shared_height(inner) <= 0 or self._in_corner(box)

    @staticmethod
    def _in_corner(box: Box) -> bool:
        return box.extent < _SCRAP_SIZE and float(_FROM_CORNER[box.slices()].max()) < _SCRAP_REACH

    def _circle(self, contrast: np.ndarray, level: float) -> tuple[Circle, np.ndarray] | None:
        """The circle around all the cell's ink, and the ink that stands out within it."""
        mask = above(contrast, level).view(np.uint8)
        if not (rims := cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]):
            return None
        outline = round_outline(np.concatenate(rims))
        if (
            touches := not outline
            and self.flat.coarseness > 0
            and min(cv2.boundingRect(mask)[2:]) > _LARGE_CIRCLE * PITCH
        ):
            tile = self.flat.ink[self.top : self.top + PITCH, self.left : self.left + PITCH]
            outline = outline_of_size(tile, self.usual_radius) if self.usual_radius else touching_outline(tile)
        if not outline or max(abs(outline[0] - PITCH / 2), abs(outline[1] - PITCH / 2)) > _CIRCLE_OFFSET * PITCH:
            return None
        x, y, radius = outline
        rays = polar(self.contrast, x, y, np.arange(0.0, radius + 1))
        if touches:
            rays = rays[:, clear_directions(x, y, radius, self.interior)]
        is_cut = radius > min(self.interior.width, self.interior.height) / 2 - 1
        if not rays.size or np.mean(rays[-5:].max(axis=0) > level) < (_CUT_RIM if is_cut else _WHOLE_RIM):
            return None
        profile = medians(rays)
        rim = float(profile[-7:].max())
        body = profile[round(0.45 * radius) : max(round(radius) - 3, round(0.45 * radius) + 1)]
        is_solid = body.min() > _SOLID_INK * rim or np.mean(body > _SOLID_INK * rim) > _SOLID_SHARE
        inside = median(body) if is_solid else float(body.min())
        crest = len(profile) - 7 + int(profile[-7:].argmax()) if len(profile) > 7 else 0
        hollow = np.flatnonzero(profile[:crest] < inside + 0.25 * (rim - inside))
        within = radius - 3 - self.flat.coarseness / 2 if is_solid or not hollow.size else int(hollow[-1]) - 0.5
        squared = (_XS[:1] - x) ** 2 + (_YS[:, :1] - y) ** 2
        rest = contrast_of(self.contrast, inside / 255) * (squared < max(within, 0) ** 2)
        # Ink that only hugs the rim is the rim itself, as of an O that is slightly oval.
        if not is_solid and not (rest[squared < (_RING_HEART * within) ** 2] > _IN_CIRCLE).any():
            rest = np.zeros_like(rest)
        box = self.flat.in_cells(circle_box(x + self.left, y + self.top, radius))
        return Circle(box, rim / 255, inside / 255), rest

    def _ragged_disc(self, smooth: np.ndarray) -> Circle | None:
        """A grey disc that a copier has left too ragged to be round: a solid grey blob in the cell's middle."""
        is_ink = smooth > 0.4 * smooth.max()
        mask = cv2.morphologyEx(is_ink.view(np.uint8), cv2.MORPH_OPEN, disc(7))
        if not mask.any():
            return None
        (x, y), radius = cv2.minEnclosingCircle(cv2.findNonZero(mask))
        tone = float(np.median(self.contrast[mask > 0])) / 255
        is_central = max(abs(x - PITCH / 2), abs(y - PITCH / 2)) < _CIRCLE_OFFSET * PITCH
        is_all = mask.sum() > _RAGGED_SHARE * max(np.pi * radius**2, float(is_ink.sum()))
        # A blurred number on a larger, paler disc is a solid blob too.
        is_all &= np.count_nonzero(smooth > _HALO_LEVEL * smooth.max()) < _HALO_AREA * mask.sum()
        is_even = np.mean(self.contrast[mask > 0] < 0.4 * 255 * tone) < 0.05
        if not (is_central and is_all and is_even and tone < _RAGGED_TONE and 2 * radius < _RAGGED_WIDTH * PITCH):
            return None
        tone = min(tone, _ANSWER_DOT_TONE)
        return Circle(self.flat.in_cells(circle_box(x + self.left, y + self.top, radius)), tone, tone)

    def _patch(self, smooth: np.ndarray, peak: float) -> tuple[Blot, int] | None:
        """Pale ink that is broader than the soft rim of the dark ink, and its level."""
        if peak < _PATCH_PEAK:
            return None
        dark = cv2.dilate(above(self.contrast, 0.68 * peak).view(np.uint8), block(3 + 1.5 * self.flat.coarseness))
        pale = above(smooth, max(self.flat.faintest, 0.1 * peak)) & (smooth < math.ceil(PALE * peak)) & (dark == 0)
        if np.count_nonzero(pale) < _PATCH_AREA:
            return None
        broad = cv2.morphologyEx(pale.view(np.uint8), cv2.MORPH_OPEN, disc(5 + self.flat.coarseness / 2))
        if cv2.countNonZero(broad) < _PATCH_AREA:
            return None
        blobs = Blobs.of(broad)
        box = Box.union(blobs.box(index) for index in blobs.indices()).shifted(self.left, self.top)
        # A blurred minus sign is as pale as a patch, so thin shapes do not count.
        if self.flat.grain and min(box.width, box.height) < _PATCH_BREADTH * PITCH:
            return None
        ground = int(np.median(smooth[broad > 0]))
        return Blot(self.flat.in_cells(box), ground / 255), ground
