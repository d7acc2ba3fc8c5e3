"""Cuts ink into glyphs: joins the parts of one character, and parts characters that touch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.flat import Flat
from vision.ink.shapes import Glyph
from vision.models.classifier import CLASS_INDEX, classify, normalise
from vision.pixels import above, block, components

_NO_GLYPH = [CLASS_INDEX["pair"], CLASS_INDEX["junk"]]
_OPERATORS = [CLASS_INDEX[name] for name in "+-X÷/?"]
_CLUE_CHARACTERS = [*range(10), *_OPERATORS, CLASS_INDEX["O"]]

# Share of a piece's box: with more than this inside a larger box, it is part of that glyph.
_ENCLOSED = 0.85
# The dot of ? or ÷ is small, central and close: its size and gap as shares of the stroke's extent, and its offset as a
# share of the stroke's width.
_DOT_SIZE, _DOT_GAP, _DOT_OFFSET = 0.55, 0.45, 0.45
# A tiny hyphen: its most height and least width in pixels, and its least ratio of width to height.
_HYPHEN_HEIGHT, _HYPHEN_WIDTH, _HYPHEN_RATIO = 4, 4, 1.25
# A group of this many pieces is not rejoined, since every pair would have to be tried.
_TOO_MANY_PIECES = 12
# Share of the narrower piece's width: pieces that overlap by more stand one above the other.
_STACKED = 0.3
# Shares of the larger piece's extent: the widest break within a character, and the size of a speck.
_BREAK_GAP, _SPECK = 0.15, 0.3
# Probabilities below which a piece may be a fragment. Stacked pieces are doubted sooner than those side by side.
_SURE_STACKED, _SURE_BESIDE = 0.97, 0.6
# Probabilities from which a reading is more likely than not, good enough to join or cut for, and taken as it is.
_LIKELY, _CLEAR, _SURE = 0.5, 0.8, 0.9
# The height of a letter as a share of the height of a real bracket beside it.
_BRACKETED_LEAST, _BRACKETED_MOST = 0.68, 0.9
# The probability of the class "pair" above which a piece is cut, and the least merit, from 0 to 1, of a cut.
_PAIR, _LEAST_MERIT = 0.4, 0.2
# Digits that touch a dash or a comma: the range of their width over their height, and their most height in pixels.
_PUNCTUATED_NARROWEST, _PUNCTUATED_WIDEST, _PUNCTUATED_TALLEST = 0.6, 3, 45
# In pixels: a piece that is narrower or taller than this is not taken for several characters.
_NARROWEST_PAIR, _TALLEST_PAIR = 8, 60
# Shares of the uncut piece's height: a comma is small and lies below the middle, and a second digit is nearly as tall.
_COMMA_SIZE, _COMMA_DROP, _DIGIT_HEIGHT = 0.45, 0.25, 0.7
# A dash ends where a column's ink grows by this factor, from less than this share of the fullest column's.
_DASH_STEP, _DASH_INK = 1.25, 0.35


class Piece(NamedTuple):
    """Some ink, cropped tight. `box` is in pixels of the flat picture."""

    box: Box
    ink: np.ndarray

    @staticmethod
    def joined(pieces: Sequence[Piece]) -> Piece:
        if len(pieces) == 1:
            return Piece(pieces[0].box, pieces[0].ink.copy())
        box = Box.union(piece.box for piece in pieces)
        ink = np.zeros((int(box.height), int(box.width)), np.uint8)
        for piece in pieces:
            part = ink[piece.box.shifted(-box.left, -box.top).slices()]
            np.maximum(part, piece.ink, out=part)
        return Piece(box, ink)

    def columns(self, start: int, stop: int) -> Piece | None:
        part = self.ink[:, start:stop]
        left, top, width, height = cv2.boundingRect((part > 0.4 * self.ink.max()).view(np.uint8))
        box = Box(left, top, left + width, top + height)
        return Piece(box.shifted(self.box.left + start, self.box.top), part[box.slices()]) if width else None


def pieces_of(contrast: np.ndarray, level: float, left: float, top: float, least_area: float = 3) -> list[Piece]:
    """The connected pieces above `level`, with their soft rims; `contrast` lies at `left`, `top` of the picture."""
    pieces = []
    for box, own, paper in components(above(contrast, level), least_area):
        rimmed = cv2.dilate(own.view(np.uint8), block(5)) & (own | paper).view(np.uint8)
        pieces.append(Piece(box.shifted(left, top), contrast[box.slices()] * rimmed))
    return pieces


def assembled(pieces: list[Piece]) -> list[Piece]:
    """Join the dots of ? and ÷ to their strokes, and whatever lies within another piece to that piece."""
    groups: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: -piece.box.extent):
        hosts = [group for group in groups if _belongs(piece.box, group[0].box)]
        if hosts:
            min(hosts, key=lambda group: group[0].box.distance(piece.box)).append(piece)
        else:
            groups.append([piece])
    return [group[0] if len(group) == 1 else Piece.joined(group) for group in groups]


def _belongs(small: Box, large: Box) -> bool:
    if small.shared_area(large) > _ENCLOSED * small.area:
        return True
    is_dot = (
        small.extent <= max(_DOT_SIZE * large.extent, min(5, 0.75 * large.extent))
        and abs(small.x - large.x) < _DOT_OFFSET * large.width
    )
    # A dot may lie above a stroke only if that is flat, as in ÷. Otherwise the dot of a ? could join the clue below.
    on_its_side = small.y > large.y or large.width > large.height
    return is_dot and on_its_side and -small.shared_height(large) < _DOT_GAP * large.extent


def read_pieces(flat: Flat, groups: Sequence[list[Piece]]) -> list[list[Glyph]]:
    """Classify each group of pieces. Within a group, doubtful pieces are joined or cut if that reads better."""
    read = iter(_classified([piece for group in groups for piece in group]))
    result = []
    for group in groups:
        found = _rejoined([next(read) for _ in group])
        found = [part for one in found for part in _recut(one)]
        result.append([one.glyph(flat) for one in sorted(found, key=lambda one: one.piece.box.left)])
    return result


def read_whole(flat: Flat, pieces: Sequence[Piece]) -> list[Glyph]:
    return [one.glyph(flat) for one in _classified(pieces)]


class _Read(NamedTuple):
    piece: Piece
    tile: np.ndarray
    odds: np.ndarray

    @property
    def clarity(self) -> float:
        """The probability that this is a single glyph of any class, and not a pair or junk."""
        return 1 - float(self.odds[_NO_GLYPH].sum())

    @property
    def certainty(self) -> float:
        return float(self.odds[: min(_NO_GLYPH)].max())

    def glyph(self, flat: Flat) -> Glyph:
        return Glyph(flat.in_cells(self.piece.box), int(self.piece.ink.max()) / 255, self.tile, self.odds)


def _classified(pieces: Sequence[Piece]) -> list[_Read]:
    if not pieces:
        return []
    tiles = [normalise(piece.ink) for piece in pieces]
    odds = classify(tiles)
    for piece, row in zip(pieces, odds):
        # A hyphen of a few pixels is too small to classify, so its proportions decide.
        if piece.box.height <= _HYPHEN_HEIGHT and piece.box.width >= max(
            _HYPHEN_WIDTH, _HYPHEN_RATIO * piece.box.height
        ):
            row *= 0.05
            row[CLASS_INDEX["-"]] += 0.95
    return [_Read(*read) for read in zip(pieces, tiles, odds)]


def _rejoined(found: list[_Read]) -> list[_Read]:
    """Join pieces that read better as one, because worn print breaks a character at its thin strokes."""
    pairs = [pair for pair in combinations(found if len(found) < _TOO_MANY_PIECES else [], 2) if _may_be_one(*pair)]
    wholes = _classified([Piece.joined([first.piece, second.piece]) for first, second in pairs])
    better = [(whole, pair) for whole, pair in zip(wholes, pairs) if _reads_better(whole, *pair)]
    if not better:
        return found
    whole, pair = max(better, key=lambda option: option[0].certainty + option[0].odds[:10].sum())
    return _rejoined([whole, *(one for one in found if one is not pair[0] and one is not pair[1])])


def _is_stacked(first: _Read, second: _Read) -> bool:
    boxes = first.piece.box, second.piece.box
    return boxes[0].shared_width(boxes[1]) > _STACKED * min(box.width for box in boxes)


def _may_be_one(first: _Read, second: _Read) -> bool:
    if first.piece.box.distance(second.piece.box) >= _BREAK_GAP * max(first.piece.box.extent, second.piece.box.extent):
        return False
    smaller, larger = sorted((first.piece.box.extent, second.piece.box.extent))
    # A speck beside a character is a full stop, or dirt.
    if smaller < _SPECK * larger and not _is_stacked(first, second):
        return False
    if _encloses(first, second) or _encloses(second, first):
        return False
    is_unsure = min(first.certainty, second.certainty) < (_SURE_STACKED if _is_stacked(first, second) else _SURE_BESIDE)
    # A broken 0 reads confidently as ( and ), so also try a join if either piece is unlikely to be part of a clue.
    return is_unsure or min(one.odds[_CLUE_CHARACTERS].sum() for one in (first, second)) < _LIKELY


def _encloses(bracket: _Read, letter: _Read) -> bool:
    """Whether this is a real bracket beside a letter: it is a little taller, while the halves of a 0 are alike."""
    is_bracket = bracket.odds[[CLASS_INDEX["("], CLASS_INDEX[")"]]].max() > _SURE
    return (
        is_bracket
        and letter.certainty > _SURE
        and _BRACKETED_LEAST < letter.piece.box.height / bracket.piece.box.height < _BRACKETED_MOST
    )


def _reads_better(whole: _Read, first: _Read, second: _Read) -> bool:
    worse = min(first.certainty, second.certainty)
    is_surer = whole.certainty > max(worse, _LIKELY) and (worse < _SURE_BESIDE or _is_stacked(first, second))
    are_clues = min(one.odds[_CLUE_CHARACTERS].sum() for one in (first, second)) >= _LIKELY
    return whole.clarity > _CLEAR and (is_surer or (not are_clues and whole.odds[_CLUE_CHARACTERS].sum() > _CLEAR))


def _recut(one: _Read, depth: int = 0) -> list[_Read]:
    box = one.piece.box
    is_pair = one.odds[CLASS_INDEX["pair"]] > _PAIR
    # The classifier has not seen a dash or a comma run into a digit, and calls that junk.
    is_punctuated = (
        one.clarity < _LIKELY
        and _PUNCTUATED_NARROWEST < box.width / box.height < _PUNCTUATED_WIDEST
        and box.height < _PUNCTUATED_TALLEST
    )
    if not (is_pair or is_punctuated) or depth > 4 or box.width < _NARROWEST_PAIR or box.height > _TALLEST_PAIR:
        return [one]
    halves = _classified([half for cut in _cuts(one.piece) for half in cut])

    def is_punctuation(part: _Read) -> bool:
        is_comma = (
            part.piece.box.extent < _COMMA_SIZE * box.height and part.piece.box.y > box.y + _COMMA_DROP * box.height
        )
        return is_comma or part.odds[CLASS_INDEX["-"]] > _SURE

    def merit(cut: tuple[_Read, _Read]) -> float:
        first, rest = cut
        is_long = rest.piece.box.width > 0.9 * box.height
        more = float(rest.odds[CLASS_INDEX["pair"]]) if is_pair else 0.8 * (1 - rest.clarity) * is_long
        start = 0.95 if is_punctuation(first) else float(first.odds[:10].max())
        return start * max(rest.certainty * _fits_beside(rest, box), 0.9 * more)

    best = max(zip(halves[::2], halves[1::2]), key=merit, default=None)
    if not best or merit(best) < _LEAST_MERIT:
        return [one]
    parts = [best[0], *_recut(best[1], depth + 1)]
    is_sound = any(map(is_punctuation, parts)) and all(
        part.certainty > _CLEAR or is_punctuation(part) for part in parts
    )
    return parts if is_pair or is_sound else [one]


def _fits_beside(rest: _Read, whole: Box) -> float:
    """A weight for a cut: low unless the rest is a tall digit or an operator, so that no sliver is cut off."""
    if rest.odds[:10].max() > _LIKELY:
        return 1.0 if rest.piece.box.height > _DIGIT_HEIGHT * whole.height else 0.1
    return 1.0 if rest.odds.argmax() in _OPERATORS else 0.1


def _cuts(piece: Piece) -> Iterator[tuple[Piece, Piece]]:
    """Ways to take the first character off, at the columns with least ink."""
    height, width = piece.ink.shape
    profile = piece.ink.sum(axis=0).astype(float)
    places = range(max(2, round(0.16 * height)), min(width - 2, round(1.05 * height)))
    dips = [x for x in places if profile[x] <= profile[x - 1] and profile[x] <= profile[x + 1]]
    # Along a dash the ink is even, and the cut belongs at its end.
    ends = [
        x
        for x in places
        if max(profile[x - 1], profile[x + 1]) > _DASH_STEP * profile[x] and profile[x] < _DASH_INK * profile.max()
    ]
    # A minus sign that runs into the bar of a 4 shows no end, so also cut one digit's width from the right.
    before_digit = [x for share in (0.6, 0.7, 0.8) if (x := round(width - share * height)) in places]
    for x in {*sorted(dips, key=lambda x: profile[x])[:5], *ends[:5], *before_digit}:
        first, rest = piece.columns(0, x), piece.columns(x + 1, width)
        if first and rest:
            yield first, rest
