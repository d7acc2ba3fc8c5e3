"""What stands around a grid: clues, arrows, labels and answer rings."""

import math
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.circles import rings
from vision.ink.enclosures import open_enclosures
from vision.ink.flat import PITCH, Flat
from vision.ink.glyphs import Piece, assembled, pieces_of, read_pieces
from vision.ink.pointers import Pointer, take_pointers
from vision.ink.ruling import Ruling, contrast_of
from vision.ink.shapes import Circle, Glyph
from vision.pixels import above, block, bounds, components

# Beyond this many cells from the frame, only the lanes of the rows and columns are read.
_CORNERS = 3.2
# In pixels: the paper that is kept around the margin's ink.
_BLANK_RIM = 16

# A cluster of ink is read if it is larger than this many pixels and has fewer than this many pieces.
_SMALLEST_CLUSTER, _TOO_MANY_PIECES = 12, 40
# A picture is coarse if one of its pixels covers this many. A stroke has these shares of its cluster's darkest ink.
_COARSE, _STROKE, _COARSE_STROKE = 5, 0.4, 0.28
# In a worn picture, a cluster must also exceed this ink level (0 to 255).
_WORN_INK = 95
# In cells: a straight stroke this long is a ruled line, and no arrow's shaft.
_RULE_LENGTH = 1.7
# In pixels: the step at which a first look for such lines samples them.
_SAMPLED = 8
# In pixels: the longest pale stretch of a copied line.
_COPIED_GAP = 13
# In pixels: the thickest stub of a line at the frame, and the thickest dash of a line further out.
_THICKEST_STUB, _THICKEST_DASH = 12, 4
# In cells: how far a piece of a line may lie off the lattice, and outside the first or last line.
_OFF_LATTICE, _OFF_FRAME = 0.09, 0.2


class Margin(NamedTuple):
    glyphs: list[Glyph]
    rings: list[Circle]
    pointers: list[Pointer]


def around_frame(flat: Flat, ruling: Ruling) -> np.ndarray:
    ink = flat.ink.copy()
    if flat.ruled:
        _unbox(flat.framed(flat.in_cells(flat.ruled)), ink)
    reach = max(
        int(side.max()) for edges in (ruling.across, ruling.down) for side in (edges.before[0], edges.after[-1])
    )
    ink[flat.pixels(flat.frame).grown(min(reach + 1, 8)).slices()] = 0
    rows, columns = flat.pixels(flat.frame.grown(_CORNERS)).slices()
    for above_or_below in (slice(rows.start), slice(rows.stop, None)):
        ink[above_or_below, : columns.start] = ink[above_or_below, columns.stop :] = 0
    return ink


def _unbox(whole: Flat, ink: np.ndarray) -> None:
    """Where clue bands are ruled like cells, leave only what the cells of the `whole` lattice hold, dark on white."""
    ruling = Ruling.of(whole)
    _erase_rules(whole, ink)
    ink[whole.pixels(whole.frame).grown(_THICKEST_STUB).slices()] = 0
    for row, col in np.ndindex(whole.rows, whole.cols):
        held = contrast_of(whole.tiles()[row, col], float(ruling.fills[row, col]))
        interior = ruling.interior(row, col).slices()
        whole.tiles(ink)[row, col][interior] = cv2.subtract(held, ruling.shade(row, col))[interior]


def read_margin(flat: Flat, ink: np.ndarray, lane: float = 1) -> Margin:
    """`ink` is the picture without the grid, and is used up. `lane` is the distance of two rows, in cells."""
    flat = _cropped(flat, ink)
    ink = flat.ink
    # Pointers are taken first, since a ring may hold a pointer's label. On a worn page rings are taken first,
    # since the arcs of broken rings look like pointers.
    # In a coarse picture, digits do too.
    is_coarse = flat.coarseness > _COARSE
    pointers = [] if flat.grain or is_coarse else take_pointers(flat, ink, lane)
    found = rings(flat, ink)
    for ring in found:
        box = flat.pixels(ring.box)
        cv2.circle(ink, (round(box.x), round(box.y)), round(box.width / 2) - 3, 0, 12)
    pointers += take_pointers(flat, ink, lane) if flat.grain and not is_coarse else []
    found = [ring for ring in found if not any(pointer.box.holds(ring.box.x, ring.box.y) for pointer in pointers)]
    found += open_enclosures(flat, ink)
    _erase_rules(flat, ink)
    _erase_stubs(flat, ink)
    clusters = components(cv2.dilate(above(ink, 1.5 * flat.faintest).view(np.uint8), block(7, 11)))
    groups, share = [], _COARSE_STROKE if is_coarse else _STROKE
    for box, own, _ in (cluster for cluster in clusters if cluster.box.extent > _SMALLEST_CLUSTER):
        contrast = ink[box.slices()] * own
        pieces = pieces_of(contrast, max(share * contrast.max(), flat.faintest), box.left, box.top)
        pieces = [piece for piece in pieces if not (lane == 1 and _is_dash(flat, piece))]
        if 0 < len(pieces) < _TOO_MANY_PIECES and contrast.max() > (_WORN_INK if flat.grain else 0):
            groups.append(assembled(pieces))
    return Margin([glyph for group in read_pieces(flat, groups) for glyph in group], found, pointers)


def _cropped(flat: Flat, ink: np.ndarray) -> Flat:
    """`flat` with `ink` for its picture, less the blank cells at its sides."""
    cells = bounds(above(ink, flat.faintest / 2)).grown(_BLANK_RIM).scaled(1 / PITCH)
    left, top = max(int(cells.left), 0), max(int(cells.top), 0)
    kept = Box(left, top, math.ceil(cells.right), math.ceil(cells.bottom)).scaled(PITCH)
    return replace(flat, ink=np.ascontiguousarray(ink[kept.slices()]), left=flat.left - left, top=flat.top - top)


def _erase_rules(flat: Flat, ink: np.ndarray) -> None:
    """Take away long straight lines, such as those of clue bands, but not the shaft of an arrow."""
    # A scanned line wavers by a pixel, and a copier breaks a grey one up.
    gap = _COPIED_GAP if flat.is_stippled else 1
    across, down = cv2.dilate(ink, block(gap, 3)), cv2.dilate(ink, block(3, gap))
    length, rules = _RULE_LENGTH * PITCH, np.zeros_like(ink)
    for picture, found in ((across, rules), (down.T, rules.T)):
        # Few lanes have any, and that shows in a sample.
        sample = cv2.erode(np.ascontiguousarray(picture[:, ::_SAMPLED]), block(length / _SAMPLED - 2, 1))
        if len(lanes := np.flatnonzero(sample.max(axis=1) > flat.faintest / 3)):
            found[lanes] = cv2.max(found[lanes], cv2.morphologyEx(picture[lanes], cv2.MORPH_OPEN, block(length, 1)))
    if (ruled := bounds(rules)).area:
        near = ruled.grown(1).slices()
        ink[near] *= ink[near] > cv2.convertScaleAbs(cv2.dilate(rules[near], block(3)), alpha=1.5)


def _erase_stubs(flat: Flat, ink: np.ndarray) -> None:
    near = flat.pixels(flat.frame).grown(10)
    for box, own, _ in components(above(ink, flat.faintest)):
        if box.shared_area(near) and _on_lattice(flat, box, _THICKEST_STUB):
            ink[box.slices()][own] = 0


def _on_lattice(flat: Flat, box: Box, thickest: float) -> bool:
    """Whether `box` is a thin piece of one of the grid's lines, carried on beyond the frame."""
    place = flat.in_cells(box)
    down = (
        box.width <= thickest
        and abs(place.x - round(place.x)) < _OFF_LATTICE
        and -_OFF_FRAME < place.x < flat.cols + _OFF_FRAME
    )
    across = (
        box.height <= thickest
        and abs(place.y - round(place.y)) < _OFF_LATTICE
        and -_OFF_FRAME < place.y < flat.rows + _OFF_FRAME
    )
    return down or across


def _is_dash(flat: Flat, piece: Piece) -> bool:
    return piece.box.extent > 2 * min(piece.ink.shape) and _on_lattice(flat, piece.box, _THICKEST_DASH)
