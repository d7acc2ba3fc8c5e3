"""A board of hexagons and the bank of pieces beside it. Places are (row, doubled column)."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.cells import Content, Tile, read_tiles
from vision.ink.erasing import erase_around
from vision.ink.flat import PITCH, Cell, Flat
from vision.ink.glyphs import assembled, pieces_of, read_whole
from vision.ink.ruling import BLACK, contrast_of
from vision.ink.shapes import Glyph
from vision.lattice.hexagonal import ROW_HEIGHT, SIDES, clusters
from vision.pixels import above, block, components, disc

# The pixels of a square tile that lie clear of the walls of the hexagon at its middle.
_WITHIN = np.hypot(*(np.mgrid[:PITCH, :PITCH] - PITCH / 2 + 0.5)) < 0.41 * PITCH

# The share of each of its six walls that must be inked for a hexagon to be on the board.
_WALL_COVER = 0.28
# Hatching crosses each sampled circle this many times, with this range of tone (0 to 1).
_HATCH_STROKES, _HATCH_CONTRAST = 4, 0.25
# In ink levels (0 to 255): the least contrast of a clue in a hexagon, and of a piece's label.
_CLUE_CONTRAST, _LABEL_CONTRAST = 45, 45
# A frame is large and hollow: its least side and least width plus height in cells, and the most inked share of its box.
_FRAME_SIDE, _FRAME_SPAN, _FRAME_INK = 1.5, 7, 0.07
# The least area of a hexagon in the bank, in square cells.
_SMALLEST_HEXAGON = 0.07
# In widths of a hexagon: how deep within a piece a hexagon's centre lies, and the least height of a label.
_CENTRE_DEPTH, _LOWEST_LABEL = 0.4, 0.25
# A shape and the hexagons fitted to it must have this share of the larger area in common.
_LEAST_OVERLAP = 0.88


class BankPiece(NamedTuple):
    box: Box
    places: frozenset[Cell]
    label: Glyph | None


def centre(place: Cell) -> complex:
    return complex(place[1] / 2, 0.5 + place[0] * ROW_HEIGHT)


def upright(flat: Flat, ink: np.ndarray) -> np.ndarray:
    """A part of the picture, as it stands on the page."""
    return np.rot90(ink, -1).copy() if flat.is_turned else ink


def board(flat: Flat) -> list[Cell]:
    places = [(r, x) for r in range(-3, round(flat.rows / ROW_HEIGHT) + 3) for x in range(-5, 2 * flat.cols + 6)]
    centres = np.array([centre(place) for place in places])
    spots = centres[:, None] + 0.33 * SIDES * 1j
    black = np.sort(flat.sample(spots.real, spots.imag), axis=1)[:, 1] > 255 * BLACK
    window = np.linspace(0.43, 0.57, 9)[:, None] + 1j * np.linspace(-0.22, 0.22, 15)
    spots = centres[:, None, None, None] + SIDES[:, None, None] * window
    walls = (flat.sample(spots.real, spots.imag).max(axis=2) > flat.faintest).mean(axis=2)
    found = {place for place, dark, wall in zip(places, black, walls.min(axis=1)) if dark or wall > _WALL_COVER}
    largest: set[Cell] = max(clusters(found), key=len, default=set())
    return sorted(largest)


def without_board(flat: Flat, places: list[Cell]) -> np.ndarray:
    ink = flat.ink.copy()
    for place in places:
        corners = (centre(place) + 0.7 * SIDES * 1j + complex(flat.left, flat.top)) * PITCH
        cv2.fillConvexPoly(ink, np.stack([corners.real, corners.imag], axis=1).round().astype(np.int32), 0)
    return ink


def fills(flat: Flat, places: list[Cell]) -> dict[Cell, tuple[float, bool]]:
    """The tone of each hexagon, and whether it is hatched."""
    found = {}
    for place in places:
        spots = centre(place) + np.array([[0.22], [0.38], [0.3]]) * np.exp(2j * np.pi * np.arange(150) / 150)
        tones = flat.sample(spots.real, spots.imag) / 255
        inked = tones > (tones.min() + tones.max()) / 2
        is_hatched = bool(
            (inked[:, 1:] & ~inked[:, :-1]).sum(axis=1).min() >= _HATCH_STROKES
            and np.ptp(tones, axis=1).min() > _HATCH_CONTRAST
        )
        found[place] = (0.5 if is_hatched else float(np.percentile(tones[1], 30)), is_hatched)
    return found


def contents(flat: Flat, tones: dict[Cell, float]) -> dict[Cell, Content]:
    """What the hexagons with these fills hold, read as the contents of square cells are."""
    tiles = {}
    for place, tone in tones.items():
        box = flat.pixels(Box(*(centre(place).real, centre(place).imag) * 2))
        left, top = round(box.x) - PITCH // 2, round(box.y) - PITCH // 2
        tile = flat.ink[max(top, 0) : top + PITCH, max(left, 0) : left + PITCH]
        if tile.shape == _WITHIN.shape:
            contrast = contrast_of(upright(flat, tile), min(tone, 0.99)) * _WITHIN
            # Faint ink is dropped, because a marked row may be highlighted by a pale band.
            tiles[place] = Tile(contrast * (contrast > _CLUE_CONTRAST), Box(0, 0, PITCH, PITCH), left, top)
    return read_tiles(flat, tiles, patches=False)


def take_bank(flat: Flat, ink: np.ndarray, size: int) -> list[BankPiece]:
    """The pieces of `size` hexagons each that `ink` shows, at whatever scale. They are erased from it."""
    mask = cv2.morphologyEx(above(ink, 2 * flat.faintest).view(np.uint8), cv2.MORPH_CLOSE, block(3))
    # A frame around the bank, or the edge of the sheet, is no piece.
    for box, own, _ in components(mask.view(bool)):
        is_large = min(box.width, box.height) > _FRAME_SIDE * PITCH and box.width + box.height > _FRAME_SPAN * PITCH
        if box.extent >= 2 * size * PITCH or (is_large and own.mean() < _FRAME_INK):
            mask[box.slices()][own] = 0
    filled = np.zeros_like(mask)
    cv2.drawContours(filled, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
    shapes = cv2.morphologyEx(filled, cv2.MORPH_OPEN, disc(9)).view(bool)
    found = []
    for box, shape, _ in components(shapes, size * _SMALLEST_HEXAGON * PITCH**2):
        if min(box.left, box.top, ink.shape[1] - box.right, ink.shape[0] - box.bottom) > 1:
            # A thick outline makes a piece look larger than its hexagons.
            rough = float(np.sqrt(shape.sum() / size / ROW_HEIGHT))
            centres = next(filter(None, (_hexagons_of(shape, size, rough * share) for share in (1, 0.95, 0.9))), {})
            if _covers(shape, centres, rough):
                label = _label(flat, ink, box, shape, centres, rough)
                found.append(BankPiece(flat.in_cells(box), frozenset(centres), label))
                erase_around(ink, box, cv2.dilate(np.pad(shape, 3).view(np.uint8), disc(7)))
    return found


def _hexagons_of(shape: np.ndarray, size: int, rough: float) -> dict[Cell, tuple[int, int]]:
    """The centre, in pixels, of each hexagon of a piece, if they are about `rough` wide."""
    depth = cv2.distanceTransform(np.pad(shape, 1).view(np.uint8), cv2.DIST_L2, 5)[1:-1, 1:-1]
    height, width = shape.shape
    rows, spans = round((height / rough - 2 / 3**0.5) / ROW_HEIGHT) + 1, round(2 * width / rough) - 1
    xs = np.linspace(0.5 * rough, width - 0.5 * rough, max(spans, 1))
    ys = np.linspace(rough / 3**0.5, height - rough / 3**0.5, max(rows, 1))
    deep = depth[ys.astype(int).clip(0, height - 1)[:, None], xs.astype(int).clip(0, width - 1)] > _CENTRE_DEPTH * rough
    options = [frozenset((int(r), int(x)) for r, x in np.argwhere(deep) if (r + x) % 2 == odd) for odd in (0, 1)]
    fitting = [option for option in options if len(option) == size and len(list(clusters(set(option)))) == 1]
    return {(r, x): (round(xs[x]), round(ys[r])) for r, x in (fitting[0] if len(fitting) == 1 else ())}


def _covers(shape: np.ndarray, centres: dict[Cell, tuple[int, int]], width: float) -> bool:
    """Whether hexagons at `centres` make up the shape, which a word or a badge of that area does not."""
    reached = np.zeros(shape.shape, np.uint8)
    for spot in centres.values():
        cv2.circle(reached, spot, round(0.53 * width), 1, -1)
    return bool((shape & (reached > 0)).sum() > _LEAST_OVERLAP * max(shape.sum(), reached.sum()))


def _label(
    flat: Flat, ink: np.ndarray, box: Box, shape: np.ndarray, centres: dict[Cell, tuple[int, int]], width: float
) -> Glyph | None:
    """The letter in the middle of one hexagon, clear of any inner lines; or else anywhere within the outline."""
    middles = np.zeros(shape.shape, np.uint8)
    for spot in centres.values():
        cv2.circle(middles, spot, round(0.39 * width), 1, -1)
    inner = cv2.erode(shape.view(np.uint8), disc(0.22 * width + 2), borderValue=0)
    picture = ink[box.slices()]
    for area in (cv2.bitwise_and(middles, inner), inner) if centres else ():
        contrast = cv2.absdiff(picture, np.full_like(picture, np.median(picture[area > 0]))) * area
        pieces = assembled(pieces_of(contrast, max(0.28 * contrast.max(), _LABEL_CONTRAST), box.left, box.top, 8))
        if letters := [piece for piece in pieces if piece.box.height > _LOWEST_LABEL * width]:
            letter = max(letters, key=lambda piece: int(piece.ink.sum()))
            return read_whole(flat, [letter._replace(ink=upright(flat, letter.ink))])[0]
    return None
