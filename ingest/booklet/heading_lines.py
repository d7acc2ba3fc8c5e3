"""Finds the lines of a page that are headings."""

import re
from dataclasses import replace

from ingest.booklet.headings import Heading, parse_heading
from ingest.booklet.labels import badge, is_label
from ingest.booklet.survey import Survey
from ingest.booklet.text_lines import continues_prose, follows, is_prose, is_sentence
from ingest.identify.titles import genre_titled
from vision.geometry import Box
from vision.text.prose import TextLine

_NO_TITLE = re.compile(
    r"(?i)^\W*(examples?|solutions?|answers?|rules?|notes?|points|total|page|check)(?![\w-])|\bexamples?$|\. ?\. ?\."
)
_CREDIT = re.compile(
    r"(?i)^(?:(?:example |puzzles? |\w+ed )?(?:by|from) "
    r"|(?:\w+ )?(?:author|inventor|creator|designer|setter)s?: )(?P<name>.+)"
)
_MOST_WRAPPED_LINES = 5

# As a share of a heading's font size: a smaller line after it is no part of it.
_SMALLER_TYPE = 0.9
# Font sizes count as the same within this share, or within this one if OCR measured them.
_SAME_SIZE, _SAME_SIZE_OCR = 0.1, 0.2
# The next line of a heading lies within this range of font sizes below it, and differs in size by less than this share.
_NEXT_LINE_FROM, _NEXT_LINE_TO, _SIMILAR_SIZE = 0.7, 1.7, 0.25
# In words, not counting a variant in brackets.
_LONGEST_TITLE = 9
# A grid may start above its heading by this share of its height.
_GRID_ABOVE = 0.4
# A heading stands out if its font is this many times the size of its rules'.
_LARGER_TYPE = 1.14
# This many signs make a heading, out of: standing out, a known genre, a number, points and an author.
_ENOUGH_SIGNS = 2
# In font sizes: the widest gap between a heading and its rules.
_RULES_GAP = 4.5
# In font sizes: the range of the distance between two rows of a table.
_ROW_FROM, _ROW_TO = 0.5, 2.2


def unwrapped(lines: list[TextLine]) -> list[TextLine]:
    """The lines, with each heading that wraps joined into one."""
    for line in [line for line in lines if is_prose(line) and not is_sentence(line)]:
        if line in lines and len(parts := _wrapped(line, lines)) > 1:
            box = Box.union(part.box for part in parts)
            whole = line._replace(text=" ".join(part.text for part in parts), box=box)
            lines = [whole if other is line else other for other in lines if other not in parts[1:]]
    return lines


def _wrapped(first: TextLine, lines: list[TextLine]) -> list[TextLine]:
    """The lines of the heading that begins with `first`: up to its points, or all that are set unlike the rules."""
    heading, parts = parse_heading(first.text), [first]
    if not heading.title or not (heading.number or first.bold):
        return parts
    while (rest := _next_line(parts[-1], lines)) and not is_sentence(rest) and len(parts) < _MOST_WRAPPED_LINES:
        text = " ".join(part.text for part in parts)
        # A number such as "7)" closes no bracket.
        is_open = re.search(r"[(\[{][^)\]}]*$", text) is not None
        own = parse_heading(rest.text)
        is_other = bool(parse_heading(text).points or (own.number and own.title) or _NO_TITLE.search(rest.text))
        if is_other and not is_open:
            break
        parts.append(rest)
        if heading.number and (is_open or rest.text[0] in "([") and rest.text[-1] in ")]}":
            return parts
    is_whole = not rest or rest.size < _SMALLER_TYPE * first.size or (first.bold and not rest.bold)
    is_set_alike = all(part.bold == first.bold and abs(part.size / first.size - 1) < _SAME_SIZE for part in parts)
    has_points = bool(parse_heading(" ".join(part.text for part in parts)).points)
    return parts if is_set_alike and is_whole and (has_points or (heading.number and rest)) else [first]


def _next_line(line: TextLine, lines: list[TextLine]) -> TextLine | None:
    below = (
        o
        for o in lines
        if _NEXT_LINE_FROM < (o.box.y - line.box.y) / line.size < _NEXT_LINE_TO and o.box.shared_width(line.box) > 0
    )
    # OCR takes the size from the letters that a line happens to have.
    leeway = _SIMILAR_SIZE + _SAME_SIZE * line.is_ocr
    return next((other for other in below if abs(other.size / line.size - 1) < leeway), None)


def headings_among(lines: list[TextLine], survey: Survey) -> dict[TextLine, Heading]:
    found = {line: heading for line in lines if (heading := _as_heading(line, lines, survey))}
    return {line: one for line, one in found.items() if not any(_shares_rules(line, other, lines) for other in found)}


def _shares_rules(line: TextLine, heading: TextLine, lines: list[TextLine]) -> bool:
    """Whether the line stands to the right of a heading and over that one's rules, as a credit does."""
    rules = _rules_under(heading, lines)
    return _is_beside(line, heading) and rules is not None and rules.box.shared_width(line.box) > line.size


def _is_beside(line: TextLine, heading: TextLine) -> bool:
    return line.box.shared_height(heading.box) > 0.5 * line.box.height and line.box.left > heading.box.right


def is_aside(line: TextLine, heading: TextLine) -> bool:
    """Whether the line gives the points or the author of a heading to its left."""
    own = parse_heading(line.text)
    return _is_beside(line, heading) and bool(
        _CREDIT.match(line.text) or not (own.title or (own.number and own.points))
    )


def may_be_caption(line: TextLine, heading: Heading, lines: list[TextLine]) -> bool:
    """Whether a heading may be just the caption of a grid: a puzzle's caption can repeat its section's title."""
    return bool(heading.number and parse_heading(line.text).points) and not (
        heading.author or _rules_under(line, lines)
    )


def _as_heading(line: TextLine, lines: list[TextLine], survey: Survey) -> Heading | None:
    heading = _with_asides(line, lines)
    title = heading.title or ""
    if (
        not re.search(r"[^\W\d]{3}", title)
        or len(title.partition("(")[0].split()) > _LONGEST_TITLE
        or _NO_TITLE.search(title)
        or _CREDIT.match(title)
    ):
        return None
    is_alone = not line.text.endswith((".", ",")) and not title[0].islower() and not continues_prose(line, lines)
    if heading.number and heading.points and heading.author:
        return heading
    if (rules := _rules_under(line, lines)) is None:
        heads_grid = any(
            -_GRID_ABOVE * grid.box.height < grid.box.top - line.box.top < survey.pose.height / 3
            for grid in survey.lattices
        )
        is_named = heading.points and (heading.number or heading.author)
        is_heading = heads_grid and is_alone and (is_named or genre_titled(title))
        return heading if is_heading and not _is_listed(line, lines) else None
    stands_out = line.size > _LARGER_TYPE * rules.size or (line.bold and not rules.bold)
    if not (stands_out or heading.author) and _is_listed(line, [o for o in lines if not is_sentence(o)]):
        return None
    is_title = not is_sentence(line._replace(text=title))
    evidence = stands_out + bool(heading.number) + bool(heading.points) + bool(heading.author)
    # Most lines are the inside of a paragraph, and looking a title up takes long.
    is_known = (is_alone or evidence == _ENOUGH_SIGNS - 1) and genre_titled(title) is not None
    evidence += is_known
    return heading if evidence >= _ENOUGH_SIGNS or (is_alone and (is_known or (stands_out and is_title))) else None


def _with_asides(line: TextLine, lines: list[TextLine]) -> Heading:
    heading = parse_heading(line.text)
    if heading.author and genre_titled(whole := f"{heading.title} by {heading.author}"):
        heading = replace(heading, title=whole, author=None)
    for aside in (other for other in lines if is_aside(other, line)):
        credit = _CREDIT.match(aside.text)
        points, author = parse_heading(aside.text).points, credit["name"] if credit else None
        heading = replace(heading, points=heading.points or points, author=heading.author or author)
    return replace(heading, number=heading.number or badge(line, lines), box=line.box)


def _rules_under(line: TextLine, lines: list[TextLine]) -> TextLine | None:
    """The first line of a paragraph just below, perhaps after a credit or a range."""
    below = [other for other in lines if other.box.y > line.box.bottom and other.box.shared_width(line.box) > 0]
    for other in below[:3]:
        parsed = parse_heading(other.text)
        is_far = other.box.top - line.box.bottom > _RULES_GAP * line.size
        if is_far or (parsed.title and (parsed.points or genre_titled(parsed.title))):
            return None
        # In a narrow column, a sentence takes several lines of few words.
        if is_sentence(other) or any(follows(o, other) and is_prose(other) and o.text[0].islower() for o in below[:4]):
            return other
    return None


def _is_listed(line: TextLine, lines: list[TextLine]) -> bool:
    """Whether the line is an entry of a table, with others like it right above or below."""
    near = (
        other for other in lines if _ROW_FROM < abs(other.box.y - line.box.y) / line.size < _ROW_TO and is_prose(other)
    )
    leeway = _SAME_SIZE_OCR if line.is_ocr else _SAME_SIZE
    return any(
        o.box.shared_width(line.box) > 0 and abs(o.size / line.size - 1) < leeway and not is_label(o) for o in near
    )
