"""A PDF's text layer, without the lines that do not show on the rendered page."""

import re
import unicodedata
from functools import reduce
from typing import Any

import numpy as np
import pymupdf

from ingest.documents.hidden_text import has_ink
from vision.geometry import Box
from vision.ink.witnesses import Character
from vision.pixels import project
from vision.text.prose import TextLine

_COMMON_WORD = re.compile(r"\b(the|and|each|of|in|points?|puzzle|round)\b", re.IGNORECASE)

# In font sizes: the widest gap within a line, between pieces that follow each other in the file and between others.
_GAP_IN_ORDER, _GAP_OUT_OF_ORDER = 1.6, 0.8
# In font sizes: the widest gap in a justified line, how far its ends may miss its column's, and the greatest leading.
_GAP_WHEN_SPREAD, _FLUSH, _NEXT_LINE = 12, 0.3, 1.7
# In font sizes: how far two pieces of a line may differ in level, and how far they may overlap.
_SAME_LEVEL, _MOST_OVERLAP = 0.3, 0.4
# A piece with this many times the font size of a line is in another type.
_LARGER = 1.25
# A span with this many lower-case letters is prose, not clues.
_PROSE_LETTERS = 4
# A line is level if it runs at least this many times as far across as up or down.
_LEVEL_RUN = 3
# In font sizes: how far a line's box extends above and below its baseline.
_ASCENT, _DESCENT = 0.8, 0.24
# A line is bold if more than this share of its characters is.
_BOLD_SHARE = 0.6
# A text layer is rubbish above this share of unprintable characters, or above this many words with no common one.
_MOST_UNPRINTABLE, _MOST_ODD_WORDS = 0.25, 25


def lines_of(lines: list[dict[str, Any]], to_page: np.ndarray, image: np.ndarray) -> list[TextLine]:
    pieces = [line for line in filter(None, (_line(line, to_page) for line in lines)) if has_ink(line.box, image)]
    found: list[TextLine] = []
    for piece in pieces:
        # Justified text and tabs come in pieces, which follow each other in the file.
        found.append(_joined(found.pop(), piece) if found and _continues(found[-1], piece, _GAP_IN_ORDER) else piece)
    whole: list[TextLine] = []
    for line in sorted(_with_spread_lines_joined(found), key=lambda line: line.box.left):
        # Text that was added later stands elsewhere in the file, so it is joined by its position on the page.
        before = next(
            (o for o in whole if _continues(o, line, _GAP_OUT_OF_ORDER) and re.search("[a-z]{3}", o.text)), None
        )
        if before and not _is_clue_beside(before, line):
            whole.remove(before)
            line = _joined(before, line)
        whole.append(line)
    return [] if _is_rubbish(" ".join(line.text for line in whole)) else whole


def _is_clue_beside(label: TextLine, line: TextLine) -> bool:
    """A label may stand close by the larger clues around its grid."""
    return line.size > _LARGER * label.size and not re.search("[A-Za-z]{2}", line.text)


def _with_spread_lines_joined(lines: list[TextLine]) -> list[TextLine]:
    """In a narrow column, justified text spreads a line of few words much wider than any usual space."""
    rows: list[list[TextLine]] = []
    for line in lines:
        is_next = rows and _continues(rows[-1][-1], line, _GAP_WHEN_SPREAD)
        rows.append([*rows.pop(), line] if is_next else [line])
    return [line for row in rows for line in ([reduce(_joined, row)] if _is_spread(row, lines) else row)]


def _is_spread(row: list[TextLine], lines: list[TextLine]) -> bool:
    """Whether the pieces fill the width of a column of prose, and their paragraph goes on below them."""
    if len(row) == 1 or not re.search("[a-z]{2}", row[0].text):
        return False
    box, size = Box.union([piece.box for piece in row]), row[0].size
    aligned = [line for line in lines if abs(line.box.left - box.left) < _FLUSH * size]
    is_full = any(abs(one.box.right - box.right) < _FLUSH * size and " " in one.text for one in aligned)
    return is_full and any(size / 2 < line.box.y - box.y < _NEXT_LINE * size for line in aligned)


def characters_of(lines: list[dict[str, Any]], to_page: np.ndarray) -> list[Character]:
    spans = [span for line in lines for span in line["spans"]]
    # Clues stand alone or in short runs, so prose need not be placed.
    found = [
        c for span in spans if sum(c["c"].islower() for c in span["chars"]) < _PROSE_LETTERS for c in span["chars"]
    ]
    return [Character(c["c"], _placed(c["bbox"], to_page)) for c in found if c["c"].strip()]


def _line(line: dict[str, Any], to_page: np.ndarray) -> TextLine | None:
    spans = [span for span in line["spans"] if span["text"].strip()]
    heading = to_page[:2, :2] @ line["dir"]
    if not spans or heading[0] < _LEVEL_RUN * abs(heading[1]):
        return None
    size = max(spans, key=lambda span: len(span["text"]))["size"] * float(np.hypot(*heading))
    baseline = float(project(np.array(spans[0]["origin"]), to_page)[1])
    box = _placed(line["bbox"], to_page)._replace(top=baseline - _ASCENT * size, bottom=baseline + _DESCENT * size)
    bold = sum(len(s["text"]) for s in spans if s["flags"] & pymupdf.TEXT_FONT_BOLD or "bold" in s["font"].lower())
    text = " ".join(unicodedata.normalize("NFKC", "".join(span["text"] for span in line["spans"])).split())
    return TextLine(text, box, size, bold > _BOLD_SHARE * sum(len(span["text"]) for span in spans))


def _placed(bbox: tuple[float, float, float, float], to_page: np.ndarray) -> Box:
    return Box(*bbox).projected(to_page)


def _continues(last: TextLine, line: TextLine, widest_gap: float) -> bool:
    """`widest_gap` is in font sizes."""
    gap = line.box.left - last.box.right
    return abs(
        last.box.y - line.box.y
    ) < _SAME_LEVEL * line.size and -_MOST_OVERLAP * line.size < gap < widest_gap * min(last.size, line.size)


def _joined(first: TextLine, second: TextLine) -> TextLine:
    box = Box.union([first.box, second.box])
    return TextLine(f"{first.text} {second.text}", box, first.size, first.bold and second.bold)


def _is_rubbish(text: str) -> bool:
    """A font without a character map extracts as unprintable characters, or as letters that form no words."""
    unprintable = sum(c == "\ufffd" or unicodedata.category(c) in ("Cc", "Co", "Cn") for c in text)
    return unprintable > _MOST_UNPRINTABLE * len(text) or (
        len(re.findall(r"[^\s\d]{3,}", text)) > _MOST_ODD_WORDS and not _COMMON_WORD.search(text)
    )
