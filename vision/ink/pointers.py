"""Arrows, triangles and chevrons beside a grid, known by their tips, and the labels that they carry."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.drawing import Direction
from vision.geometry import Box
from vision.ink.flat import PITCH, Flat
from vision.ink.glyphs import Piece, assembled, pieces_of, read_pieces, read_whole
from vision.ink.shapes import Blot, Glyph
from vision.models.classifier import CHARACTERS, HANDWRITTEN
from vision.pixels import above, disc

# The quarter turns that make a shape point right.
_TURNS: dict[Direction, int] = {"right": 0, "down": 1, "left": 2, "up": 3}
_STEPS: dict[Direction, complex] = {"right": 1, "down": 1j, "left": -1, "up": -1j}
# Classes that may have a tip but are not pointers.
_POINTED = (*(c for c in CHARACTERS if c not in "<>"), *HANDWRITTEN, "pair", "star", "tree", "diamond", "heart", "y")
# In pixels: the least and the most length of a pointer, the least half width of its head, the least height of its
# label, and the widest gap before the label.
_SHORTEST, _LONGEST, _NARROWEST_HEAD, _LOWEST_LABEL, _LABEL_GAP = 14, 3.4 * PITCH, 4.5, 8, 0.45 * PITCH

# The probability above which the classifier alone makes a pointer, and above which it makes a tipped shape a character.
_NAMED_POINTER, _NAMED_CHARACTER = 0.6, 0.7
# A character is smaller than this many cells. A V is narrower than this many times its height, unlike a chevron.
_LARGEST_CHARACTER, _WIDEST_V = 0.8, 1.15
# Plates that touch: how far each one's length may be off a lane, as a share of it, their least breadth in cells, and
# their waist as a share of the narrowest plate.
_LANE_ERROR, _NARROWEST_PLATE, _WAIST = 0.15, 0.6, 0.4
# In half widths of a head: its least and most length, the half width of its point, and how far its middle may stray.
_STUBBIEST, _SLIMMEST, _BLUNTEST, _MOST_SKEW = 0.5, 4.5, 0.2, 0.2
# In cells: a piece this near the frame may have lost its tip.
_AT_FRAME = 0.12
# A shaft is narrower than this share of its head.
_SHAFT = 0.7
# The share of its widening that a head has done halfway along: about half for straight sides, and more for a round end.
_HALFWAY_LEAST, _HALFWAY_MOST = 0.2, 0.57
# In cells: a shape no longer than this has no room for a label.
_UNLABELLED = 0.6
# In cells: how far aside a label may lie, its largest piece, and the widest gap between its pieces.
_LABEL_ASIDE, _LARGEST_LABEL, _LETTER_GAP = 0.4, 1.7, 0.22
# In cells: the largest letter of a legend, and the widest gap across which its writing goes on.
_LEGEND_LETTER, _LEGEND_GAP = 0.6, 0.3
# In cells: a plate holds a disc this wide, unlike a shaft, and its letters are lower than this.
_PLATE_DISC, _TALLEST_ON_PLATE = 0.36, 0.55
# The least contrast of writing on a plate, in ink levels. A piece with this many pixels on the rim is no letter.
_PLATE_CONTRAST, _ON_RIM = 60, 6
# From this probability on, a digit is no plate with a label, although the bowl of a 6 looks like one.
_SURE_DIGIT = 0.999
# Two prints of one picture differ by at most so many pixels in size, and by this share of their ink.
_TWIN_PIXELS, _TWIN_MISS = 2, 0.45


@dataclass(eq=False)
class Pointer(Blot):
    """`box` holds its label too."""

    points: Direction
    # The middle of its tip, as x + yj in cells.
    tip: complex
    label: list[Glyph] = field(default_factory=list)


def take_pointers(flat: Flat, ink: np.ndarray, lane: float = 1) -> list[Pointer]:
    """The pointers in `ink`, from which they are erased. `lane` is the distance of two rows, in cells."""
    level = max(70.0, 2.5 * flat.faintest)
    pieces = [part for piece in pieces_of(ink, level, 0, 0, 6) for part in _parted(piece, level, lane * PITCH)]
    large = [piece for piece in pieces if _SHORTEST < piece.box.extent < _LONGEST]
    heads = {id(piece): tip for piece in large if (tip := _head(flat, piece, level))}
    # The pixels may blunt the tip of one of several like pointers.
    sharp = [piece for piece in large if id(piece) in heads]
    heads = {id(piece): heads[id(one)] for piece in large for one in sharp if _are_twins(piece, one)} | heads
    # A tip that reaches the frame is cut off with it.
    clipped = {id(piece) for piece in large if flat.frame.distance(flat.in_cells(piece.box)) < _AT_FRAME}
    tipped = [piece for piece in large if id(piece) in heads or id(piece) in clipped or flat.grain]
    found: list[tuple[Piece, Direction, int]] = []
    for piece, glyph in zip(tipped, read_whole(flat, tipped)):
        if id(piece) in heads and not _is_character(piece, glyph, level):
            found.append((piece, *heads[id(piece)]))
        elif named := [way for way in _TURNS if glyph.chance([f"arrow-{way}", f"triangle-{way}"]) > _NAMED_POINTER]:
            # A worn tip is blunt, but the classifier still knows the whole.
            found.append((piece, named[0], round(piece.box.extent)))
    pointers, used = [], set[int]()
    # Front pieces come first, so that a second chevron behind one becomes part of the same pointer.
    for piece, way, head in sorted(found, key=lambda one: -(complex(one[0].box.x, one[0].box.y) / _STEPS[one[1]]).real):
        # A letter of a label may have a tip of its own.
        is_label = any(w != way and other.box.shared_area(piece.box) == piece.box.area for other, w, _ in found)
        if id(piece) not in used and not is_label:
            # A whole arrow before another pointer is a clue in a marked line.
            behind = [other for other, w, _ in found if w == way and not other.box.shared_area(piece.box)]
            apart = used | set(map(id, behind)) if _has_shaft(piece.ink > level, way, head) else used
            trailing = _trailing(piece, way, [other for other in pieces if id(other) not in apart])
            used |= {id(part) for part in (piece, *trailing)}
            plain = [part for part in trailing if not any(part is other and way == w for other, w, _ in found)]
            pointers.append(
                _pointer(flat, ink, Piece.joined([piece, *trailing]), way, _label(piece, way, head, plain, level))
            )
    for pointer in pointers:
        ink[flat.pixels(pointer.box).grown(2).slices()] = 0
    return pointers


def _are_twins(first: Piece, second: Piece) -> bool:
    if max(abs(one - other) for one, other in zip(first.ink.shape, second.ink.shape)) > _TWIN_PIXELS:
        return False
    return bool(
        cv2.absdiff(first.ink, cv2.resize(second.ink, first.ink.shape[::-1])).sum() < _TWIN_MISS * first.ink.sum()
    )


def _pointer(flat: Flat, ink: np.ndarray, whole: Piece, way: Direction, label: list[Piece]) -> Pointer:
    mask = np.rot90(whole.ink > 0.4 * whole.ink.max(), _TURNS[way])
    front = mask[:, np.flatnonzero(mask.any(axis=0))[-2:]].any(axis=1)
    aside = float(np.flatnonzero(front).mean()) + 0.5 - len(mask) / 2
    tip = complex(whole.box.x, whole.box.y) + _STEPS[way] * complex(mask.shape[1] / 2, aside)
    # The inside of a hollow arrow reads as an arrow or a triangle, and is not a label.
    glyphs = [g for g in read_pieces(flat, [assembled(label)])[0] if not g.name.startswith(("arrow", "triangle"))]
    is_plain = all(glyph.name in ("disc", "square") for glyph in glyphs)
    tone, at = int(whole.ink.max()) / 255, tip / PITCH - complex(flat.left, flat.top)
    return Pointer(flat.in_cells(whole.box), tone, way, at, [] if is_plain else glyphs)


def _parted(piece: Piece, level: float, lane: float) -> Iterator[Piece]:
    """The plates of pointers in neighbouring lanes can touch. They are parted at their waist."""
    for axis in (0, 1):
        length, breadth = piece.ink.shape[axis], piece.ink.shape[1 - axis]
        count = round(length / lane)
        if (
            1 < count < 5
            and abs(length / count / lane - 1) < _LANE_ERROR
            and _NARROWEST_PLATE * PITCH < breadth < _LONGEST
        ):
            widths = (piece.ink > level).sum(axis=1 - axis)
            middles = [round(length * index / count) for index in range(1, count)]
            cuts = [middle - 4 + int(widths[middle - 4 : middle + 5].argmin()) for middle in middles]
            lanes = np.array_split(widths, count)
            if widths[cuts].max() < _WAIST * min(map(np.max, lanes)):
                ink = piece.ink.copy()
                ink.swapaxes(0, axis)[cuts] = 0
                yield from pieces_of(ink, level, piece.box.left, piece.box.top, 6)
                return
    yield piece


def _profile(mask: np.ndarray, way: Direction) -> tuple[np.ndarray, np.ndarray]:
    """From the front backwards: half the width of the shape, and where its middle is."""
    turned = {"right": mask[:, ::-1], "down": mask.T[::-1, ::-1], "left": mask[::-1], "up": mask.T}[way]
    turned = turned[:, turned.any(axis=0)]
    first, last = turned.argmax(axis=0), len(turned) - turned[::-1].argmax(axis=0)
    return (last - first) / 2, (first + last) / 2


def _has_shaft(mask: np.ndarray, way: Direction, head: int) -> bool:
    half, _ = _profile(mask, way)
    return int((half[head:] < _SHAFT * half[:head].max()).sum()) > head / 2


def _head_length(mask: np.ndarray, way: Direction) -> int:
    """The length of a tip that widens evenly and alike on both sides; 0 if there is none."""
    half, middle = _profile(mask, way)
    widths = [*half.tolist(), 0]
    # The head ends where the shape stops widening, or narrows.
    length = next(
        x for x, width in enumerate(widths, 1) if max(widths[x : x + 5]) <= width + 0.5 or widths[x] < 0.8 * width - 1
    )
    widest = half[length - 1]
    is_sharp = widest >= _NARROWEST_HEAD and half[0] <= _BLUNTEST * widest + 1.6
    if not (is_sharp and _STUBBIEST * widest <= length <= _SLIMMEST * widest):
        return 0
    # A tip widens evenly, unlike a round end or a T. Its first pixels are skipped, because a blunt pen rounds them.
    start, middle_width, end = np.interp(np.array([0.1, 0.5, 0.9]) * (length - 1), np.arange(length), half[:length])
    is_even = (
        length > 3
        and _HALFWAY_LEAST * (end - start) < middle_width - start < _HALFWAY_MOST * (end - start) + 0.5
        and half[3] < 9
    )
    # Only the head must be symmetric, as a label may touch the rest. A shape too short for a label is checked whole.
    is_alike = np.ptp(middle[: length if len(half) > _UNLABELLED * PITCH else None]) <= _MOST_SKEW * widest + 1
    return length if is_even and is_alike else 0


def _head(flat: Flat, piece: Piece, level: float) -> tuple[Direction, int] | None:
    """The direction and length of the piece's tip, if it has one.

    Beside the grid, the tip must point along its row or column. Opposite tips, as on a diamond, cancel out.
    """
    box, mask = flat.in_cells(piece.box), above(piece.ink, level)
    is_by_rows, is_by_columns = 0 < box.y < flat.rows, 0 < box.x < flat.cols
    ways = (way for way in _TURNS if is_by_rows == is_by_columns or (way in ("left", "right")) == is_by_rows)
    lengths = {way: _head_length(mask, way) for way in ways}
    tips = [
        (way, length)
        for way, length in lengths.items()
        if length and not lengths[next(other for other in _STEPS if _STEPS[other] == -_STEPS[way])]
    ]
    return max(tips, key=lambda tip: tip[1], default=None)


def _is_character(piece: Piece, glyph: Glyph, level: float) -> bool:
    if glyph.name == "V":
        return piece.box.width < _WIDEST_V * piece.box.height
    return (
        glyph.chance(_POINTED) > _NAMED_CHARACTER
        and piece.box.extent < _LARGEST_CHARACTER * PITCH
        and (glyph.odds[:10].max() > _SURE_DIGIT or not _on_plate(piece, level, "right"))
    )


def _trailing(piece: Piece, way: Direction, pieces: list[Piece]) -> list[Piece]:
    """What stands within the pointer or follows it closely in its lane."""
    step, middle = _STEPS[way], complex(piece.box.x, piece.box.y)
    reach, found = piece.box, list[Piece]()
    offsets = [((complex(other.box.x, other.box.y) - middle) / step, other) for other in pieces if other is not piece]
    for offset, other in sorted(offsets, key=lambda pair: piece.box.distance(pair[1].box)):
        is_behind = (
            offset.real < 0 and abs(offset.imag) < _LABEL_ASIDE * PITCH and other.box.extent < _LARGEST_LABEL * PITCH
        )
        gap = _LABEL_GAP if all(part.box.shared_area(piece.box) for part in found) else _LETTER_GAP * PITCH
        if piece.box.holds(other.box.x, other.box.y) or (is_behind and reach.distance(other.box) < gap):
            found.append(other)
            reach = Box.union([reach, other.box])
    # Writing that goes on to either side is a legend, and no label.
    loose = [part for part in found if part.box.extent < _LEGEND_LETTER * PITCH and not part.box.shared_area(piece.box)]
    others = [other for other in pieces if other is not piece and not any(other is part for part in found)]
    goes_on = step.imag and any(
        o.box.extent < _LEGEND_LETTER * PITCH and o.box.distance(p.box) < _LEGEND_GAP * PITCH
        for o in others
        for p in loose
    )
    return [part for part in found if not (goes_on and any(part is one for one in loose))]


def _label(piece: Piece, way: Direction, head: int, trailing: list[Piece], level: float) -> list[Piece]:
    """Writing on a plate or in a frame; or else what follows the shaft, touching it or not."""
    if written := _on_plate(Piece.joined([piece, *trailing]), level, way):
        tip = (
            complex(piece.box.x, piece.box.y)
            + _STEPS[way] * (piece.box.width if _STEPS[way].real else piece.box.height) / 2
        )
        return [part for part in written if abs(complex(part.box.x, part.box.y) - tip) > 0.8 * head] or written
    half, middle = _profile(piece.ink > level, way)
    shaft = int(half[head:].argmin()) + head if head < len(half) else len(half)
    shaft = next((x for x in range(head + 1, len(half)) if half[x] <= half[shaft] + 1), shaft)
    wider = [x for x in range(shaft, len(half)) if half[x] > half[shaft] + 2 or abs(middle[x] - middle[0]) > 3]
    tail = piece.ink.copy()
    np.rot90(tail, _TURNS[way])[:, ::-1][:, : min(wider, default=len(half))] = 0
    loose = [*pieces_of(tail, level, piece.box.left, piece.box.top), *trailing]
    return [part for part in loose if part.box.height >= _LOWEST_LABEL]


def _on_plate(whole: Piece, level: float, way: Direction) -> list[Piece]:
    """The writing within a broad closed shape: light on a dark plate, or dark within an outline."""
    if min(whole.ink.shape) < int(_PLATE_DISC * PITCH):
        return []
    filled = cv2.copyMakeBorder(above(whole.ink, level).view(np.uint8), 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    cv2.drawContours(filled, cv2.findContours(filled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
    core = cv2.erode(filled, disc(_PLATE_DISC * PITCH), borderValue=0)
    if not core.any():
        return []
    plate = cv2.dilate(core, disc(_PLATE_DISC * PITCH))[1:-1, 1:-1] > 0
    inner = cv2.erode(filled, disc(3))[1:-1, 1:-1]
    # A hollow arrow may lead a dark plate, so the plate's tone is taken from its rear.
    rear = np.rot90(whole.ink, _TURNS[way]).T[np.rot90(plate, _TURNS[way]).T]
    ground = np.median(rear[: max(round(0.3 * PITCH**2), len(rear) // 2)])
    contrast = cv2.absdiff(whole.ink, np.full_like(whole.ink, ground)) * inner
    rim = (inner > 0) & (cv2.erode(inner, disc(3), borderValue=0) == 0)
    pieces = pieces_of(contrast, max(0.45 * contrast[plate].max(), _PLATE_CONTRAST), 0, 0)
    letters = [
        p
        for p in pieces
        if (rim[p.box.slices()] & (p.ink > _PLATE_CONTRAST)).sum() < _ON_RIM and plate[int(p.box.y), int(p.box.x)]
    ]
    return [
        Piece(p.box.shifted(*whole.box[:2]), p.ink)
        for p in letters
        if _LOWEST_LABEL <= p.box.height < _TALLEST_ON_PLATE * PITCH
    ]
