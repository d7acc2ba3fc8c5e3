"""Takes out of a text layer what the page does not show: transparent, blank and painted-over words."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import cv2
import numpy as np
import pymupdf

from vision.geometry import Box

# A character and its origin.
Glyph = tuple[str, int, int]

# In grey levels: with less contrast in its box, a word is invisible.
_VISIBLE_CONTRAST = 30
# In font sizes: how far above the baseline every letter has ink, and how far a neighbour may reach into a word.
_BODY, _OVERHANG = 0.55, 0.08


def overprinted(page: pymupdf.Page) -> Counter[Glyph]:
    """The characters under an opaque patch that has other text on it. The pixels cannot tell that these are hidden."""
    log = page.get_bboxlog()
    boxes = np.array([box for _, box in log]).reshape(-1, 4)
    texts = np.flatnonzero([kind == "fill-text" for kind, _ in log])
    middles = (boxes[texts, :2] + boxes[texts, 2:]) / 2
    patches = set()
    for index in (index for index, (kind, _) in enumerate(log) if kind == "fill-path"):
        is_beneath = ((boxes[texts, :2] < boxes[index, 2:]) & (boxes[texts, 2:] > boxes[index, :2])).all(axis=1)
        is_within = ((middles > boxes[index, :2]) & (middles < boxes[index, 2:])).all(axis=1)
        if (is_beneath & (texts < index)).any() and (is_within & (texts > index)).any():
            patches.add(index)
    paths = [path for path in (page.get_cdrawings() if patches else ()) if path["seqno"] in patches]
    spans = page.get_texttrace() if paths else []
    return Counter(glyph for span in spans for glyph in _replaced(span, spans, [one for one in paths if _hides(one)]))


def _hides(path: dict[str, Any]) -> bool:
    return path.get("fill_opacity") == 1 and [kind for kind, *_ in path["items"]] in (["re"], ["qu"], ["l"] * 4)


def _replaced(span: dict[str, Any], spans: list[dict[str, Any]], paths: list[dict[str, Any]]) -> Iterator[Glyph]:
    """A clipped fill may cover less than its box, so a span is hidden only where later text lies on its own line."""
    own = Box(*span["bbox"])
    patches = [
        Box(*path["rect"])
        for path in paths
        if path["seqno"] > span["seqno"]
        and Box(*path["rect"]).shared_area(own)
        and any(
            one["seqno"] > path["seqno"] and own.shared_area(box := Box(*one["bbox"])) and own.top < box.y < own.bottom
            for one in spans
        )
    ]
    for code, _, origin, box in span["chars"] if patches else ():
        if any(patch.holds(Box(*box).x, Box(*box).y) for patch in patches):
            yield _glyph(chr(max(code, 0)), origin)


def _glyph(character: str, origin: tuple[float, float]) -> Glyph:
    return character, round(origin[0]), round(origin[1])


def shown_lines(
    lines: list[dict[str, Any]], covered: Counter[Glyph], to_page: np.ndarray, image: np.ndarray
) -> list[dict[str, Any]]:
    """The lines of PyMuPDF's "rawdict" in the form of its "dict", with only the words that show."""
    covered, shown = covered.copy(), []
    for line in lines:
        spans = []
        for span in (span for span in line["spans"] if span["alpha"]):
            words = (list(word) for _, word in groupby(_uncovered(span, covered), lambda one: one["c"].isspace()))
            if kept := [one for word in words if _shows(word, span["size"], to_page, image) for one in word]:
                box = Box.union([Box(*one["bbox"]) for one in (kept[0], kept[-1])])
                spans.append(span | {"text": "".join(one["c"] for one in kept), "bbox": box})
        if any(character.strip() for span in spans for character in span["text"]):
            shown.append(line | {"spans": spans, "bbox": Box.union([span["bbox"] for span in spans])})
    return shown


def _uncovered(span: dict[str, Any], covered: Counter[Glyph]) -> Iterator[dict[str, Any]]:
    """Where the new text has the same character in the same place, the first of the two is the covered one."""
    for one in span["chars"]:
        if covered and covered[glyph := _glyph(one["c"], one["origin"])]:
            covered[glyph] -= 1
        else:
            yield one


def _shows(word: list[dict[str, Any]], size: float, to_page: np.ndarray, image: np.ndarray) -> bool:
    """Spaces and signs have too little ink to be judged alone."""
    if not any(one["c"].isalnum() for one in word):
        return True
    box, (_, baseline) = Box.union([Box(*one["bbox"]) for one in (word[0], word[-1])]), word[0]["origin"]
    if box.top < baseline - _BODY * size < baseline < box.bottom and box.width > size:
        box = Box(box.left + _OVERHANG * size, baseline - _BODY * size, box.right - _OVERHANG * size, baseline)
    return has_ink(box.projected(to_page), image)


def has_ink(box: Box, image: np.ndarray) -> bool:
    beneath = image[box.slices()]
    lightest, darkest = cv2.minMaxLoc(beneath)[1::-1] if beneath.size else (0, 0)
    return bool(lightest - darkest >= _VISIBLE_CONTRAST)
