"""Headings such as "2-3. Fuzuli (toroidal regions) [Author] (46, 55 points)", and the labels of single puzzles."""

import re
from dataclasses import dataclass
from functools import lru_cache

_ONE = r"(?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,3})*"
_NUMBER = re.compile(
    rf"(?:(?i:puzzle|no\.?|#)\s*)?(?P<number>{_ONE}(?:\.?\s*[-–—+&,]\s*{_ONE})*)(?:\s*[.,):]+\s*|\s+[-–—]\s+|\s+|$)"
)
_POINTS = re.compile(r"[(\[{]?\s*(?P<points>\d+(?:\s*[+,/.]\s*\d+)*)\s*(?:points?|pts?)\b\.?\s*[)\]}]?", re.IGNORECASE)
# OCR takes one kind of bracket for another.
_AUTHOR = re.compile(r"(?:[\[{]|\((?=[^()\[]*\]\s*$))(?P<author>[^\]]*?)[\])}|]?\s*(?:\]|$)|\bby (?P<credit>[A-Z].*)")
_VARIANT_IN_BRACES = re.compile(r"[{(]([^\[\]{}()]*)[})](?=\s*[\[{])|\{(?=[a-z])([^\[\]{}()]*)\)")


@dataclass(frozen=True)
class Heading:
    number: str | None = None
    title: str | None = None
    author: str | None = None
    points: tuple[int, ...] = ()

    def numbers(self) -> list[str]:
        """Each puzzle's number: "3.2-4" stands for 3.2, 3.3 and 3.4."""
        found: list[str] = []
        for part in re.split(r"[+&,]", self.number or ""):
            first, _, last = part.partition("-")
            start, stop = (re.fullmatch(r"(.*?)(\d+)", end) for end in (first, last or first))
            if start and stop:
                found += [f"{start[1]}{n}" for n in range(int(start[2]), int(stop[2]) + 1)]
        return found


@lru_cache(maxsize=4096)
def parse_heading(text: str) -> Heading:
    number = author = None
    points: tuple[int, ...] = ()
    if match := _POINTS.search(text):
        points = tuple(map(int, re.findall(r"\d{1,6}", match["points"])))
        # What follows the points is a remark.
        text = text[: match.start()] if re.search(r"[^\W\d]{3}", text[: match.start()]) else _POINTS.sub(" ", text)
    # A speck before the number reads as punctuation.
    if match := _NUMBER.match(text := text.strip().lstrip(".,:| ")):
        number = re.sub(r"\.?\s*([-+&,])\s*", r"\1", re.sub("[–—]", "-", match["number"]))
        text = text[match.end() :]
    text = _VARIANT_IN_BRACES.sub(r"(\1\2)", text)
    if match := _AUTHOR.search(text):
        author, text = (match["author"] or match["credit"] or "").strip() or None, text[: match.start()]
    return Heading(number, text.strip(" -–—:.,|") or None, author, points)
