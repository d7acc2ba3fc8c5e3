"""Groups glyphs into words, and gives a word its likeliest readings."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from string import ascii_uppercase, digits

import numpy as np

from vision.drawing import Kind, Mark, Part, Place, Readings
from vision.geometry import Box
from vision.ink.shapes import Blot, Glyph
from vision.models.classifier import CLASSES

Word = list[Glyph]
Odds = dict[str, float]

_NAMES = {"disc": "black-circle", **{f"hand-{digit}": digit for digit in digits}}
_SMALL_CAPITALS = "CKOPSUVWXZ"
# What is plain enough to be believed on a worn page, where dirt takes many shapes.
_PLAIN = {*digits, *ascii_uppercase, *"?*+-", "black-circle", "square", "frame", "diamond", "star", "tree"}
# A reading below the first chance is dropped. A mark whose best one is below the second is unknown.
_LEAST, _UNKNOWN = 2e-4, 0.4
_MOST_READINGS = 24
# Shares of a word's height: below the first a glyph is punctuation, and below the second it is no digit or capital.
_PUNCTUATION, _LOW = 0.45, 0.8
# As a share of a word's height: an operator's foot stands this far above the digits'.
_RAISED = 0.15
# How far from its cell's middle a mark stands in a corner or at a side.
_OFF_CENTRE = 0.15
_PARTS: dict[tuple[int, int], Part] = {
    (-1, -1): "upper-left", (-1, 0): "top", (-1, 1): "upper-right", (0, -1): "left",
    (0, 1): "right", (1, -1): "lower-left", (1, 0): "bottom", (1, 1): "lower-right",
}  # fmt: skip


def box_of(word: Sequence[Blot]) -> Box:
    return word[0].box if len(word) == 1 else Box.union([glyph.box for glyph in word])


def is_punctuation(glyph: Glyph, height: float) -> bool:
    return (
        glyph.box.height < (0.6 if glyph.name == "," else _PUNCTUATION) * height
        and glyph.chance([*"*+X÷=", "star"]) < 0.5
    )


def words(glyphs: Sequence[Glyph]) -> list[Word]:
    """Glyphs that stand level and close together, or that punctuation or brackets join."""
    found: list[Word] = []
    digits = [glyph.box for glyph in glyphs if glyph.name.isdigit()]
    # The bar of a small 5 may come loose, and still lies on the digit.
    whole = (g for g in glyphs if g.name != "-" or not any(box.grown(0.04).holds(g.box.x, g.box.y) for box in digits))
    for glyph in sorted(whole, key=lambda glyph: glyph.box.x):
        if word := next((word for word in found if _continues(word, glyph)), None):
            word.append(glyph)
        else:
            found.append([glyph])
    return found


def _continues(word: Word, glyph: Glyph) -> bool:
    last, box, line = word[-1], glyph.box, box_of(word)
    if line.shared_height(box) < 0:
        return False
    height, gap = max(box.height, *(one.box.height for one in word)), box.left - line.right
    is_level = line.shared_height(box) > 0.6 * min(line.height, box.height)
    # A small clue in a corner is no part of the large number beside it.
    if last.name.isdigit() and glyph.name.isdigit() and min(last.box.height, box.height) < 0.65 * height:
        return False
    if is_punctuation(glyph, height) or is_punctuation(last, height):
        return (is_level or line.top < box.top < line.bottom) and gap < (
            0.85 if last.box.bottom > word[0].box.bottom else 0.62
        ) * height
    if word[0].name == "(" != last.name != ")" or (len(word) == 1 and last.name == "("):
        return is_level and gap < 0.9 * height
    # An operator may be set with a space before it.
    is_near = box.x - last.box.x < 1.05 * height or gap < (0.5 if glyph.chance("+÷=?") > 0.5 else 0.12) * height
    return is_level and is_near


def odds_of(glyph: Glyph, is_worn: bool) -> Odds:
    """What is left to 1 is the chance that it is no single known glyph."""
    # The network is surer of worn print than it has reason to be.
    softened = glyph.odds.astype(float) ** (1 / 1.4 if is_worn else 1)
    softened /= softened.sum()
    if is_worn and glyph.box.width > 1.05 * glyph.box.height and glyph.chance(["pair", "junk"]) > 0.5:
        # No digit is so wide: something has run into it, perhaps a minus sign.
        softened[:10] = 0
    odds: Odds = defaultdict(float)
    for index in np.flatnonzero(softened[:-2] > _LEAST):
        odds[_NAMES.get(CLASSES[index], CLASSES[index])] += float(softened[index])
    return odds


def spelled(word: Word, is_worn: bool) -> Odds:
    if len(word) == 1:
        return odds_of(word[0], is_worn)
    height = max(glyph.box.height for glyph in word if glyph.name not in "()" or len(word) < 3 or glyph is word[1])
    beam = {"": 1.0}
    for last, glyph in zip([word[0], *word], word):
        characters = _characters(glyph, height, glyph is word[-1], is_worn)
        if characters.keys() == {"-"} and glyph is not last and _lie_on_each_other(last.box, glyph.box):
            beam = {re.sub("-$", "=", text): chance for text, chance in beam.items()}
            continue
        if glyph is word[-1] and last.name.isdigit() and glyph.box.bottom < last.box.bottom - _RAISED * height:
            characters = _as_operator(characters, glyph, is_worn)
        # A comma can hang below a list and be missed.
        if word[0].name == "(" and last.name.isalnum() and glyph.box.left - last.box.right > 0.5 * height:
            characters = {f",{c}" if c.isalnum() else c: chance for c, chance in characters.items()}
        longer = [(text + c, chance * own) for text, chance in beam.items() for c, own in characters.items()]
        beam = dict(ranked(dict(longer)))
    return beam


def _lie_on_each_other(first: Box, second: Box) -> bool:
    """As the two bars of an equals sign do."""
    return first.shared_width(second) > 0.8 * max(first.width, second.width)


def _characters(glyph: Glyph, height: float, is_last: bool, is_worn: bool) -> Odds:
    """Within a word, a glyph's size says as much as its shape."""
    box, odds = glyph.box, odds_of(glyph, is_worn)
    if is_punctuation(glyph, height):
        is_dash = box.width > 1.5 * box.height or glyph.name == "-"
        return {"~" if glyph.name == "~" else "-" if is_dash else "," if box.height > 1.3 * box.width else ".": 1.0}
    characters: Odds = defaultdict(float)
    for name, chance in odds.items():
        if box.height < _LOW * height and name in _SMALL_CAPITALS:
            characters[name.lower()] += chance
        elif box.height < _LOW * height and is_last and name in digits + ascii_uppercase:
            characters[name] += 0.02 * chance
        elif len(name) == 1 or name == "star":
            characters["*" if name == "star" else name] += chance
    # What its size rules out goes to the readings that remain.
    scale = min(
        sum(c for name, c in odds.items() if len(name) == 1 or name == "star") / max(sum(characters.values()), 1e-9), 50
    )
    return {name: chance * scale for name, chance in characters.items()}


def _as_operator(characters: Odds, glyph: Glyph, is_worn: bool) -> Odds:
    """A blot at half height after a number is no full stop, and a worn dash may be an operator that lost a part."""
    if characters.keys() & {".", ","}:
        return {"-": 0.35, "+": 0.3, "x": 0.2, "÷": 0.15}
    if characters.keys() == {"-"} and (is_worn or glyph.chance("-") < 0.99):
        return {"-": 0.93, "÷": 0.04, "+": 0.03}
    return characters


def ranked(odds: Mapping[str, float]) -> Readings:
    likely = [(name, chance) for name, chance in odds.items() if chance > _LEAST]
    return tuple(sorted(likely, key=lambda reading: -reading[1])[:_MOST_READINGS])


def part_of(box: Box, place: Place) -> Part | None:
    down, across = (
        int(x > _OFF_CENTRE) - int(x < -_OFF_CENTRE) for x in (box.y - place[0] - 0.5, box.x - place[1] - 0.5)
    )
    return _PARTS.get((down, across))


def mark_of(blots: Sequence[Blot], odds: Mapping[str, float], place: Place, is_worn: bool) -> Mark:
    """A mark of the kind of its likeliest reading."""
    readings, box = ranked(odds), box_of(blots)
    name, chance = readings[0] if readings else ("", 0.0)
    # A 0 and an O, or a 1 and an I, share their chances without any doubt about the ink.
    chance = sum(c for other, c in readings if len(other) == len(name)) if len(name) < 4 else chance
    is_odd = is_worn and chance < 0.9 and not (name in _PLAIN or name.isdigit())
    is_symbol = (len(name) > 1 and name in CLASSES) or name.endswith("-circle") or name in ("bar", "checker")
    kind: Kind = "unknown" if chance < _UNKNOWN or is_odd else "symbol" if is_symbol else "text"
    return Mark(kind, (place,), readings, box=box, tone=max(blot.tone for blot in blots))
