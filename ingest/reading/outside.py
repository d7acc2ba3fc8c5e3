"""Clues outside the grid: counts, lists of runs, and ranges of symbols."""

import re
from typing import Any

from ingest.reading.alphabets import DIGITS, DIGITS_AND_LETTERS
from ingest.reading.reading import Alphabet, Reading, Unreadable
from ingest.reading.surroundings import Side, is_upright, surroundings
from ingest.reading.text import Word, as_clue, box_of, spell_word


def lane_name(side: Side, index: int) -> str:
    where = {"top": "above column", "bottom": "below column", "left": "left of row", "right": "right of row"}
    return f"the clue {where[side]} {index + 1}"


def clue_in(reading: Reading, word: Word, alphabet: Alphabet[str], side: Side, index: int) -> Any:
    place = lane_name(side, index)
    if (text := spell_word(reading, word, alphabet, place)) is None:
        raise Unreadable(f"{place} is not a number")
    return as_clue(text, place)


def side_clues(reading: Reading, side: Side, alphabet: Alphabet[str] = DIGITS) -> tuple[Any, ...]:
    """The clue next to each row or column on that side, or `None`."""
    around = surroundings(reading)
    nearest = [lane[0] if lane and around.depth(box_of(lane[0]), side) < 0.95 else None for lane in around.stacks(side)]
    return tuple(word and clue_in(reading, word, alphabet, side, index) for index, word in enumerate(nearest))


def line_counts(reading: Reading, alphabet: Alphabet[str] = DIGITS) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """One clue for each row, and one for each column, from whichever side has them."""
    rows = side_clues(reading, _clued_side(reading, "left", "right"), alphabet)
    return rows, side_clues(reading, _clued_side(reading, "top", "bottom"), alphabet)


def line_runs(reading: Reading, alphabet: Alphabet[str] = DIGITS) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """The list of clues for each row and for each column, in reading order; `None` for a line without any."""
    rows = _runs(reading, _clued_side(reading, "left", "right"), alphabet)
    return rows, _runs(reading, _clued_side(reading, "top", "bottom"), alphabet)


def _clued_side(reading: Reading, *sides: Side) -> Side:
    around = surroundings(reading)
    return max(sides, key=lambda side: sum(bool(lane) and lane[0][0].name != "junk" for lane in around.stacks(side)))


def _runs(reading: Reading, side: Side, alphabet: Alphabet[str]) -> tuple[Any, ...]:
    length = reading.size.rows if is_upright(side) else reading.size.cols
    lines = []
    for index, lane in enumerate(surroundings(reading).stacks(side)):
        ordered = lane[::-1] if side in ("top", "left") else lane
        parted = [part for word in ordered for part in ([[g] for g in word] if _is_several(word, length) else [word])]
        lines.append(tuple(clue_in(reading, word, alphabet, side, index) for word in parted) or None)
    return tuple(lines)


def _is_several(word: Word, longest: int) -> bool:
    """Clues set tight look like one number, but no run is longer than its line."""
    names = "".join(glyph.name for glyph in word)
    return not names.isdigit() or int(names) > longest


def listed_symbols(reading: Reading) -> tuple[str, ...] | None:
    """The symbols of a list or range beside the grid, such as {A,B,C} or (1-4), or else of one in the text."""
    around = surroundings(reading)
    for label in sorted(around.labels, key=lambda label: around.frame.distance(box_of(label))):
        if symbols := _expanded(_label_text(reading, label)):
            return symbols
    lists = re.findall(r"[{(\[]([0-9A-Z](?: ?(?:,|\.+|[-–~]) ?[0-9A-Z])+)[})\]]", reading.context.nearby_text)
    return _expanded(lists[0]) if lists else None


def symbols_in_rules(reading: Reading) -> tuple[str, ...] | None:
    span = r"\b([1A]) ?(?:to|through|-|–|\.\.) ?([2-9B-H])\b"
    for_example = re.findall(rf"{span}\)? in (?:the )?example", reading.context.rules)
    spans = (reading.context.is_example and for_example) or re.findall(span, reading.context.rules)
    return _expanded("-".join(spans[0])) if spans and len(set(spans) - set(for_example)) <= 1 else None


def _label_text(reading: Reading, label: Word) -> str:
    height = max(glyph.box.height for glyph in label)
    text, end = "", 0.0
    for glyph in _without_brackets(label):
        if glyph.box.height < 0.48 * height or glyph.name == ",":
            text += "-" if glyph.box.width > 1.5 * glyph.box.height else ","
        else:
            # A comma can hang below the label and be missed.
            text += "," * bool(text[-1:].isalnum() and glyph.box.left - end > 0.3 * height)
            text += reading.spell(glyph, DIGITS_AND_LETTERS, "the list of symbols") or "?"
        end = glyph.box.right
    return text


def _without_brackets(label: Word) -> Word:
    """A worn bracket looks like many things, but stays taller than what it encloses."""
    first, *inner, last = label
    is_tall = min(first.box.height, last.box.height) > 1.04 * max(glyph.box.height for glyph in inner)
    is_enclosed = len(inner) > 1 and min(inner[0].box.height, inner[-1].box.height) > 0.5 * first.box.height
    return inner if is_enclosed and (is_tall or first.name == "(" or last.name == ")") else label


def _expanded(text: str) -> tuple[str, ...] | None:
    parts = re.findall(r"[0-9]+|[A-Z?]", text)
    if "?" in parts or len(parts) < 2 or len({part.isdigit() for part in parts}) > 1:
        return None
    values = [int(part) if part.isdigit() else ord(part) for part in parts]
    # The dots of a range are easily lost, and two listed symbols are neighbours anyway.
    if len(parts) == 2:
        values = list(range(values[0], min(values[1], values[0] + 99) + 1))
    symbols = tuple(str(value) if parts[0].isdigit() else chr(value) for value in values)
    return symbols if len(set(symbols)) == len(symbols) > 1 else None


def require_plain_range(reading: Reading, highest: int) -> None:
    """A range beside the grid other than 1 to `highest` means other rules."""
    listed = listed_symbols(reading)
    if listed and listed != tuple(str(number + 1) for number in range(highest)):
        raise Unreadable(f"the symbols beside the grid read as {', '.join(listed)}, not as 1 to {highest}")
