"""Sorts the lines of one page into headings, labels and running text, and puts all in reading order."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ingest.booklet.headings import Heading, parse_heading
from ingest.booklet.survey import Survey, is_prose
from ingest.recognition import genre_titled
from vision.geometry import Box
from vision.lattice import Lattice
from vision.prose import TextLine

_NO_TITLE = re.compile(
    r"(?i)^\W*(examples?|solutions?|answers?|rules?|notes?|points|total|page|check)\b|\bexamples?$|\. ?\. ?\."
)
_CREDIT = re.compile(r"(?i)^(example )?(by|from) (?P<name>.+)")


class Figure(NamedTuple):
    """A grid on its page, with the label that names it."""

    survey: Survey
    lattice: Lattice
    sketch: np.ndarray
    label: Heading | None


Item = Heading | TextLine | Figure


def page_items(survey: Survey, furniture: set[TextLine]) -> list[Item]:
    lines = _with_headings_unwrapped([line for line in survey.lines if line not in furniture])
    headings = {line: heading for line in lines if (heading := _as_heading(line, lines, survey))}
    # What stands beside a heading, such as its points, is part of it.
    lines = [line for line in lines if line in headings or not any(_is_aside(line, other) for other in headings)]
    labels = dict(_labels([line for line in lines if line not in headings], survey.lattices, list(headings)))
    placed: list[tuple[Box, float, Item]] = [
        (line.box, line.box.y, headings.get(line, line))
        for line in lines
        if line in headings or (is_prose(line) and not _is_label(line)) or _continues_prose(line, lines)
    ]
    for lattice, sketch in zip(survey.lattices, survey.sketches):
        # A grid beside its rules may start a little above their heading.
        level = (
            max(lattice.box.top + 0.3 * lattice.box.height, placed[-1][1] if isinstance(placed[-1][2], Figure) else 0)
            if placed
            else 0
        )
        placed.append((lattice.box, level, Figure(survey, lattice, sketch, labels.get(lattice))))
    gutter = _gutter(list(headings), [line for line in lines if _is_sentence(line)], survey.pose.width)
    return [item for _, _, item in sorted(placed, key=lambda entry: (entry[0].x > gutter, entry[1]))]


def _with_headings_unwrapped(lines: list[TextLine]) -> list[TextLine]:
    """Join a numbered heading with its second line, which continues or opens a bracket."""
    for line in [
        line for line in lines if parse_heading(line.text).number and is_prose(line) and not _is_sentence(line)
    ]:
        is_open = len(re.findall(r"[(\[{]", line.text)) > len(re.findall(r"[)\]}]", line.text))
        below = (
            o for o in lines if 0.7 < (o.box.y - line.box.y) / line.size < 1.7 and o.box.shared_width(line.box) > 0
        )
        rest = next((other for other in below if abs(other.size / line.size - 1) < 0.25), None)
        if rest and parse_heading(line.text).title and not _is_sentence(rest) and (is_open or rest.text[0] in "(["):
            whole = line._replace(text=f"{line.text} {rest.text}", box=line.box._replace(bottom=rest.box.bottom))
            lines = [whole if other is line else other for other in lines if other is not rest]
    return lines


def _is_sentence(line: TextLine) -> bool:
    return len(re.findall(r"\b[a-z]{2,}\b", line.text)) >= 3 and len(line.text.split()) > 3


def _continues_prose(line: TextLine, lines: list[TextLine]) -> bool:
    """The last line of a paragraph may hold no word, only the rest of an example answer."""
    above = (other for other in lines if 0 < line.box.y - other.box.y < 1.6 * other.size and is_prose(other))
    return any(
        abs(other.box.left - line.box.left) < 0.4 * other.size and abs(other.size / line.size - 1) < 0.25
        for other in above
    )


def _is_aside(line: TextLine, heading: TextLine) -> bool:
    level = line.box.shared_height(heading.box) > 0.5 * line.box.height and line.box.left > heading.box.right
    return level and bool(_CREDIT.match(line.text) or not parse_heading(line.text).title)


def _as_heading(line: TextLine, lines: list[TextLine], survey: Survey) -> Heading | None:
    heading = _with_asides(line, lines)
    title = heading.title or ""
    if not re.search(r"[^\W\d]{3}", title) or len(title.split()) > 9 or _NO_TITLE.search(title) or _CREDIT.match(title):
        return None
    is_known = genre_titled(title) is not None
    is_alone = not line.text.endswith((".", ",")) and not title[0].islower() and not _continues_prose(line, lines)
    if heading.number and heading.points and heading.author:
        return heading
    if (rules := _rules_under(line, lines)) is None:
        over_grid = any(0 < grid.box.top - line.box.top < survey.pose.height / 3 for grid in survey.lattices)
        is_named = is_known or bool(heading.points and (heading.number or heading.author))
        return heading if over_grid and is_named and is_alone and not _is_listed(line, lines) else None
    stands_out = line.size > 1.14 * rules.size or (line.bold and not rules.bold)
    evidence = stands_out + is_known + bool(heading.number) + bool(heading.points) + bool(heading.author)
    return heading if evidence >= 2 or (is_alone and (is_known or (stands_out and not _is_sentence(line)))) else None


def _with_asides(line: TextLine, lines: list[TextLine]) -> Heading:
    heading = parse_heading(line.text)
    for aside in (other for other in lines if _is_aside(other, line)):
        credit = _CREDIT.match(aside.text)
        points, author = parse_heading(aside.text).points, credit["name"] if credit else None
        heading = replace(heading, points=heading.points or points, author=heading.author or author)
    return replace(heading, number=heading.number or _badge(line, lines))


def _rules_under(line: TextLine, lines: list[TextLine]) -> TextLine | None:
    """The first line of a paragraph just below, perhaps after a credit or a range."""
    below = [other for other in lines if other.box.y > line.box.bottom and other.box.shared_width(line.box) > 0]
    for other in below[:3]:
        parsed = parse_heading(other.text)
        if other.box.top - line.box.bottom > 4.5 * line.size or (
            parsed.title and (parsed.points or genre_titled(parsed.title))
        ):
            return None
        if _is_sentence(other):
            return other
    return None


def _is_listed(line: TextLine, lines: list[TextLine]) -> bool:
    """Whether the line is an entry of a table, with others like it right above or below."""
    near = (other for other in lines if 0.5 < abs(other.box.y - line.box.y) / line.size < 2.2 and is_prose(other))
    leeway = 0.2 if line.is_ocr else 0.1
    return any(
        o.box.shared_width(line.box) > 0 and abs(o.size / line.size - 1) < leeway and not _is_label(o) for o in near
    )


def _badge(line: TextLine, lines: list[TextLine]) -> str | None:
    """A number set apart to the left of the line."""
    for other in lines:
        if abs(other.box.y - line.box.y) < 0.6 * line.size and 0 < line.box.left - other.box.right < 3 * line.size:
            badge = parse_heading(other.text)
            if not badge.title and not badge.points:
                return badge.number
    return None


def _is_label(line: TextLine) -> bool:
    label = parse_heading(line.text)
    is_example = re.fullmatch(r"(?i)(example|solution)\W*", line.text) is not None
    return (
        is_example
        or (bool(label.points) and len(line.text.split()) < 12)
        or bool(label.number and not label.title and is_prose(line))
    )


def _labels(
    lines: list[TextLine], lattices: list[Lattice], headings: list[TextLine]
) -> Iterator[tuple[Lattice, Heading]]:
    """Give each label to the nearest grid below or beside it, the closest pairs first."""
    labels = {line: parse_heading(line.text) for line in lines if _is_label(line)}
    for line, label in list(labels.items()):
        labels[line] = replace(label, number=label.number or _badge(line, lines))
        above = (o for o in labels if 0 < line.box.y - o.box.y < 1.8 * line.size and o.box.shared_width(line.box) > 0)
        if not label.number and (first := next(above, None)):
            labels[first] = replace(labels[first], points=labels.pop(line).points)
    pairs = [
        (line.box.distance(lattice.box) * (1 if line.box.bottom < lattice.box.top else 2), line, lattice)
        for line in labels
        for lattice in lattices
        if line.box.y < lattice.box.bottom and line.box.distance(lattice.box) < max(lattice.box.extent, 8 * line.size)
        # Where a solution's grid is overlooked, its caption must not pass to some puzzle, which would vanish.
        if (labels[line].title or "").lower() != "solution"
        or not any(line.box.bottom < heading.box.y < lattice.box.top for heading in headings)
    ]
    taken: set[object] = set()
    for _, line, lattice in sorted(pairs, key=lambda pair: pair[0]):
        if line not in taken and lattice not in taken:
            taken |= {line, lattice}
            yield lattice, labels[line]


def _gutter(headings: list[TextLine], sentences: list[TextLine], width: int) -> float:
    """Where the second column starts, on a page whose sections stand in two."""
    starts = [line.box.left for line in headings if line.box.left > 0.45 * width]
    if not starts or len(starts) == len(headings) or not any(line.box.left > 0.45 * width for line in sentences):
        return width
    start = min([*starts, *(line.box.left for line in sentences if line.box.left > 0.45 * width)])
    crossing = sum(line.box.left < start - 20 and line.box.right > start + 20 for line in sentences)
    return start if crossing < 0.1 * len(sentences) else width
