"""A second witness for text that OCR has read, because a misread digit looks just like a misprinted one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ingest.booklet.survey import Survey
from ingest.documents.page import Page
from ingest.reading.alphabets import DIGITS_AND_LETTERS
from vision.flat import Flat
from vision.glyphs import pieces_of, read_pieces
from vision.marks import Glyph
from vision.prose import TextLine

_LINE_HEIGHT = 48
_WORTH_A_LOOK = re.compile(r"\d|[A-Z]{3}|(?i:example)|^\S+$")
_ALIKE = str.maketrans("015", "OIS")


@dataclass(frozen=True)
class Proof(Survey):
    """`spellings` has each line that OCR read, as the shape classifier sees its digits and capitals."""

    spellings: Mapping[TextLine, str]

    def is_typed(self, line: TextLine) -> bool:
        return line not in self.spellings

    def has_sure_numbers(self, line: TextLine) -> bool:
        return self.is_typed(line) or all(shows(self.spellings[line], n) for n in re.findall(r"\d+", line.text))


def proofread(page: Page, survey: Survey) -> Proof:
    typed = set(page.text_lines())
    spellings = {
        line: _spelling(page, line) if _WORTH_A_LOOK.search(line.text) else ""
        for line in survey.lines
        if line not in typed
    }
    return Proof(**vars(survey), spellings=spellings)


def shows(spelling: str, word: str) -> bool:
    """Whether `word` stands in `spelling` whole, and not as part of a longer one."""
    pattern = " *".join(map(re.escape, word.translate(_ALIKE)))
    return re.search(rf"(?<!\S){pattern}(?!\S)", spelling.translate(_ALIKE)) is not None


def _spelling(page: Page, line: TextLine) -> str:
    picture, _ = page.zoom(line.box.grown(0.1 * line.size), _LINE_HEIGHT / line.size)
    ink = np.abs(picture.astype(int) - int(np.median(picture))).astype(np.uint8)
    pieces = pieces_of(ink, 0.5 * ink.max(), 0, 0)
    if not pieces:
        return ""
    height = np.percentile([piece.box.height for piece in pieces], 85)
    tall = [[piece] for piece in sorted(pieces, key=lambda piece: piece.box.left) if piece.box.height > 0.6 * height]
    glyphs = [glyph for group in read_pieces(Flat(ink, 0, 0, 1, 1), tall) for glyph in group]
    gaps = [second.box.left - first.box.right > 0.3 * second.box.height for first, second in pairwise(glyphs)]
    return "".join(" " * gap + _character(glyph) for gap, glyph in zip([False, *gaps], glyphs))


def _character(glyph: Glyph) -> str:
    if glyph.name in "(),/":
        return " "
    return max(DIGITS_AND_LETTERS, key=lambda character: glyph.chance(DIGITS_AND_LETTERS[character]))
