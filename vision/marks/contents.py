"""The marks in cells and on their lines."""

import math
from collections.abc import Iterator, Mapping

import cv2
import numpy as np
from msgspec.structs import replace

from vision.drawing import Cell, Mark, Part, Place
from vision.ink.cells import Content
from vision.ink.diagram import Diagram
from vision.ink.flat import Flat
from vision.ink.shapes import Blot, Circle, Glyph
from vision.marks.writing import Odds, Word, box_of, mark_of, odds_of, part_of, spelled, words
from vision.models.classifier import CLASSES, HANDWRITTEN, SIGNS

# A ring wider than this, in cells, is no 0 or O.
_WIDEST_LETTER = 0.6
# A grey circle that is this dark or this wide may be a clue, and not only an answer dot.
_DARK_GREY, _WIDE_DOT = 0.42, 0.6
# The tones above which a dot is not white, and is black, each with its softness.
_TINTED_DOT, _BLACK_DOT = (0.1, 0.015), (0.68, 0.03)
# By whether it lies above the falling diagonal, and below the rising one.
_QUARTERS: dict[tuple[bool, bool], Part] = {
    (True, False): "top", (True, True): "right", (False, True): "bottom", (False, False): "left",
}  # fmt: skip
# No piece of a circle's rim looks like these.
_NO_RIMS = ("star", "tree", "+", *"23458")


def likelihood(measure: float, threshold: float, softness: float) -> float:
    """How probable it is that the true value of `measure` is above `threshold`."""
    return 1 / (1 + math.exp(min(max((threshold - measure) / softness, -30), 30)))


def cell_marks(flat: Flat, cells: Mapping[Cell, Content], has_outlines: bool) -> Iterator[Mark]:
    """Where the grid `has_outlines` within its cells, their scraps are no marks."""
    cells = _without_specks(cells) if flat.grain else cells
    looks = _looks({cell: content.whole for cell, content in cells.items() if content.whole})
    for cell, content in cells.items():
        scraps = [glyph for glyph in content.glyphs if _is_scrap(glyph, flat, has_outlines)]
        # A thin 1 or a minus at the cell's side looks like a scrap, but stands in a word.
        spared = [g for w in words(content.glyphs) if any(g not in scraps and g.name.isdigit() for g in w) for g in w]
        glyphs = [
            g for g in content.glyphs if g not in scraps or _may_be_digit(g) or (g in spared and not has_outlines)
        ]
        if content.halves:
            yield from _divided(cell, glyphs, content.is_crossed, bool(flat.grain))
        elif glyphs or content.circle:
            for mark in _marks(cell, content, glyphs, bool(flat.grain)):
                yield replace(mark, look=looks.get(cell), part=part_of(mark.bounds, cell))
        if content.patch and not (content.halves or content.is_filled_shape):
            yield replace(Mark.of("symbol", "grey-patch", cell), box=content.patch.box, tone=content.patch.tone)


def backdrop_marks(diagram: Diagram) -> Iterator[Mark]:
    for shape in diagram.spanning.backdrops:
        mark = Mark.of("symbol", shape.name, shape.place, part=part_of(shape.box, shape.place))
        yield replace(mark, box=shape.box, tone=shape.tone)


def corner_marks(diagram: Diagram) -> Iterator[Mark]:
    is_worn = bool(diagram.flat.grain)
    for word in diagram.spanning.corner_clues:
        yield replace(mark_of(word, spelled(word, is_worn), word[0].cell, is_worn), part="upper-left")


def line_marks(diagram: Diagram) -> Iterator[Mark]:
    is_worn = bool(diagram.flat.grain)
    for dot in diagram.spanning.dots:
        yield mark_of(
            [dot], _toned_odds(dot) if "greys" in diagram.hints else circle_odds(dot), _nearest_half(dot), is_worn
        )
    for block in diagram.spanning.blocks:
        yield mark_of([block], {block.name: 1}, _nearest_half(block), is_worn)
    for glyphs in diagram.spanning.on_lines:
        place = _nearest_half(Blot(box_of(glyphs), 1))
        for word in words(glyphs):
            box = box_of(word)
            along, across = (box.width, box.height) if place[0] % 1 else (box.height, box.width)
            is_bar = sum(place) % 1 and along > max(2.2 * across, 0.33)
            odds = {"bar": 1.0} if is_bar else spelled(word, is_worn)
            # A small ring that sits off its edge is missed as a dot, but is rounder than a letter.
            is_ring = sum(place) % 1 and len(word) == 1 and word[0].chance("O0") > 0.9 and not _is_oval(word[0])
            yield mark_of(word, {"white-circle": 1.0} if is_ring else odds, place, is_worn)


def _nearest_half(blot: Blot) -> Place:
    return round(2 * blot.box.y) / 2 - 0.5, round(2 * blot.box.x) / 2 - 0.5


def circle_odds(circle: Circle) -> Odds:
    is_solid = circle.inside / max(circle.tone, circle.inside, 0.01)
    black = likelihood(min(is_solid, 2 * circle.inside), 0.55, 0.05)
    odds = {"black-circle": black, "white-circle": 1 - black}
    if not circle.is_pale:
        is_grey = circle.box.width < _WIDE_DOT and 0.28 < circle.inside < 0.5 < circle.tone - 0.2
        return _mixed(odds, {"grey-circle": 1}, 0.501) if is_grey else odds
    may_be_clue = circle.inside > _DARK_GREY or circle.box.width > _WIDE_DOT
    return (
        {"grey-circle": 0.5 + 0.001} | {name: 0.499 * c for name, c in odds.items()}
        if may_be_clue
        else {"grey-circle": 1}
    )


def _toned_odds(dot: Circle) -> Odds:
    """Where grey is a clue of its own, the inside alone tells the three kinds apart."""
    tinted, black = (likelihood(dot.inside, level, softness) for level, softness in (_TINTED_DOT, _BLACK_DOT))
    return {"white-circle": 1 - tinted, "grey-circle": tinted - black, "black-circle": black}


def _marks(cell: Cell, content: Content, glyphs: list[Glyph], is_worn: bool) -> Iterator[Mark]:
    circle, whole = content.circle, content.whole
    assert whole
    as_one = odds_of(whole, is_worn)
    is_sign = glyphs and whole.chance(SIGNS) > 0.9 and max(map(_certainty, glyphs)) < 0.9
    # Blur closes the gap of a round letter.
    is_letter = whole.chance("CGQ") > 0.9 and whole.box.width <= _WIDEST_LETTER
    if circle and (is_sign or is_letter):
        yield mark_of([whole], as_one, cell, is_worn)
        return
    if circle:
        odds = circle_odds(circle)
        if not glyphs and circle.box.width <= _WIDEST_LETTER and circle.inside < circle.tone:
            # A round 0 is first taken for a circle.
            odds = _mixed(odds, {n: c for n, c in as_one.items() if len(n) == 1}, 0.49 * _is_oval(whole))
        yield mark_of([circle], odds, cell, is_worn)
    is_cramped = circle and glyphs and (circle.box.width < 0.45 or box_of(glyphs).extent > 0.78 * circle.box.width)
    if is_cramped and is_worn and not any(g.name in _NO_RIMS and _certainty(g) > 0.95 for g in glyphs):
        # There is no room for writing, so these are specks, or a part of its rim.
        return
    found = sorted(words(_without_dust(glyphs, is_worn)), key=lambda word: -box_of(word).area)
    readings = [spelled(word, is_worn) for word in found]
    if found and (not circle or circle.is_pale) and len(glyphs) == len(content.glyphs):
        in_parts = float(np.prod([max(odds.values(), default=0) for odds in readings]))
        # A broken character or a picture of several pieces reads better whole.
        is_picture = len(whole.name) > 1 and _certainty(whole) > 0.7 and _overlap(found)
        if len(found) > 1 and (is_picture or _certainty(whole) > max(in_parts, 0.8) + 0.05):
            found, readings = [[whole]], [as_one]
        elif len(found) == 1 or is_worn:
            readings[0] = _mixed(readings[0], as_one, _share_of_whole(readings[0], as_one, len(glyphs) > 1, is_picture))
    for word, odds in zip(found, readings):
        yield mark_of(word, odds, cell, is_worn)


def _certainty(glyph: Glyph) -> float:
    """A printed digit and the handwritten one count together."""
    return max(odds_of(glyph, False).values(), default=0)


def _is_oval(whole: Glyph) -> bool:
    return whole.box.height > 1.08 * whole.box.width


def _overlap(found: list[Word]) -> bool:
    """Whether the pieces are no row of sure characters."""
    return not all(
        len(glyph.name) == 1 and glyph.name.isalnum() and _certainty(glyph) > 0.9 for w in found for glyph in w
    )


def _share_of_whole(parts: Odds, whole: Odds, is_several: bool, is_picture: bool) -> float:
    """How much of a mark's chance goes to the readings of all its ink taken as one."""
    if is_picture and is_several:
        return 0.9
    best, sure = max(parts, key=parts.__getitem__, default=""), max(parts.values(), default=0)
    if is_several and sure > 0.9 and best[:-1].lstrip("-").isdigit():
        return 0.0
    rival = max(whole.values(), default=0)
    return rival**4 / max(rival**4 + sure**4, 1e-12)


def _mixed(first: Odds, second: Odds, share: float) -> Odds:
    return {name: (1 - share) * first.get(name, 0) + share * second.get(name, 0) for name in {**first, **second}}


def _divided(cell: Cell, glyphs: list[Glyph], is_crossed: bool, is_worn: bool) -> Iterator[Mark]:
    def part_with(glyph: Glyph) -> Part:
        x, y = glyph.box.x % 1, glyph.box.y % 1
        return _QUARTERS[x > y, x + y > 1] if is_crossed else "upper-right" if x > y else "lower-left"

    yield Mark.of("symbol", "diagonals" if is_crossed else "diagonal", cell)
    for part in ("upper-right", "lower-left", *_QUARTERS.values()):
        word = [glyph for glyph in glyphs if part_with(glyph) == part]
        if word:
            yield replace(mark_of(word, spelled(_without_dust(word, is_worn), is_worn), cell, is_worn), part=part)


def _is_scrap(glyph: Glyph, flat: Flat, has_outlines: bool) -> bool:
    if has_outlines:
        is_cornered = max(abs(x - round(x)) for x in (glyph.box.x, glyph.box.y)) < 0.25 and glyph.box.extent < 0.4
        is_aside = any(
            max(a % 1, b % 1) < 0.38 or min(a % 1, b % 1) > 0.62 for a, b in (glyph.box[::2], glyph.box[1::2])
        )
        return glyph.is_outline or ((is_cornered or is_aside) and glyph.chance(CLASSES[:10]) < 0.8)
    # In a picture, a line's ragged side can reach into the cell.
    return glyph.is_outline and flat.coarseness > 0 and glyph.box.extent < 0.5 and glyph.chance("+-X÷/") < 0.5


def _may_be_digit(glyph: Glyph) -> bool:
    return (
        glyph.chance([*CLASSES[:10], *HANDWRITTEN]) > 0.5 and 0.15 < glyph.box.height < 0.5 and glyph.box.width > 0.06
    )


def _without_dust(glyphs: list[Glyph], is_worn: bool) -> list[Glyph]:
    largest = max((glyph.box.extent for glyph in glyphs), default=0)
    limit = 0.3 * largest if is_worn else min(0.3 * largest, 0.05)
    return [glyph for glyph in glyphs if glyph.box.extent >= limit or glyph.name == "-" or _leads(glyph, glyphs)]


def _leads(glyph: Glyph, glyphs: list[Glyph]) -> bool:
    """Whether it lies where a minus would, just before a digit."""
    box = glyph.box
    digits = (other.box for other in glyphs if other.name.isdigit() and other.box.height > 2 * box.height)
    is_flat = box.width > box.height
    return is_flat and any(0 < d.left - box.right < box.width and abs(d.y - box.y) < d.height / 4 for d in digits)


def _without_specks(cells: Mapping[Cell, Content]) -> dict[Cell, Content]:
    """Less the specks and the show-through of a scan, which are far paler or smaller than its print."""
    wholes = [content.whole for content in cells.values() if content.whole]
    tone = max(float(np.median([whole.tone for whole in wholes if whole.box.extent > 0.25] or [1])), 0.6)
    return {cell: content for cell, content in cells.items() if not _is_speck(content, tone)}


def _is_speck(content: Content, usual_tone: float) -> bool:
    whole = content.whole
    if not whole or content.circle or content.halves:
        return False
    is_smudge = whole.name not in CLASSES[:36] + HANDWRITTEN and whole.tone < 0.62 * usual_tone
    if is_smudge or whole.is_outline or whole.tone < 0.42 * usual_tone or whole.box.extent < 0.13:
        return not (whole.box.extent > 0.22 and whole.name in ("disc", "O", "frame"))
    return all(glyph.box.extent < 0.12 for glyph in content.glyphs) and whole.name not in CLASSES[:10]


def _looks(wholes: Mapping[Cell, Glyph]) -> dict[Cell, int]:
    """The same number for the cells that show the same picture."""
    if len(wholes) < 2:
        return dict.fromkeys(wholes, 1)
    tiles = np.array([cv2.blur(whole.tile, (5, 5)).ravel() for whole in wholes.values()], np.float32)
    tiles -= tiles.mean(axis=1, keepdims=True)
    tiles /= np.linalg.norm(tiles, axis=1, keepdims=True) + 1e-6
    sides = np.array([(whole.box.width, whole.box.height) for whole in wholes.values()])
    looks = np.zeros(len(tiles), int)
    while not looks.all():
        first = int(looks.argmin())
        is_alike = (tiles @ tiles[first] > 0.88) & (np.abs(sides - sides[first]).max(axis=1) < 0.1)
        is_alike[first] = True
        looks[is_alike & (looks == 0)] = looks.max() + 1
    return dict(zip(wholes, looks.tolist()))
