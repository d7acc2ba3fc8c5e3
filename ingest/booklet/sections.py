"""Gathers the pages' items into sections: a heading, its rules, and its grids, also across pages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz

from ingest.booklet.headings import Heading
from ingest.booklet.layout import Figure, Item, page_items
from ingest.booklet.survey import Survey
from ingest.keys.instructions import Paragraph
from ingest.recognition import genre_titled
from vision.prose import TextLine

_ANSWER = re.compile(r"\b(?<!Example )(?:Answer|Solution)(?: (?i:key|code|format|entry|string))?s? ?[:;]")
_EXAMPLE_ANSWER = re.compile(
    r"(?i)\bexample(?: (?:answer|key|solution)(?: key| code)?)? ?[:;]"
    r"|\b(?:for|in) the example,? the (?:answer|key)(?: key)? (?:will be|would be|is)"
)
_CAPTION = re.compile(r"(?i)^([\w-]+ ){0,3}(c[li1]ue )?examples?$|^check example")
_TASK = re.compile(
    r"(?i)^\W*(rules\W+)?(place|shade|draw|fill|divide|locate|put|enter|insert|blacken|write|connect|find|paint)\b"
)


@dataclass
class Section:
    heading: Heading
    page: int
    lines: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    is_ocr: bool = False

    @property
    def rules(self) -> str:
        return self._parts()[0]

    @property
    def answer_instructions(self) -> Paragraph:
        return Paragraph(self._parts()[1], self.is_ocr)

    @property
    def example_answer(self) -> str:
        return self._parts()[2]

    def _parts(self) -> tuple[str, str, str]:
        rules, *rest = _ANSWER.split(" ".join(self.lines), maxsplit=1)
        instructions, *example = _EXAMPLE_ANSWER.split("".join(rest), maxsplit=1)
        return rules.strip(), instructions.strip(), "".join(example).strip()


def sections_of(surveys: Sequence[Survey]) -> Iterator[Section]:
    furniture = _furniture(surveys)
    section, previous_page = Section(Heading(), 0), -1
    for survey in surveys:
        # What a skipped page held is unknown, so nothing carries over it.
        if survey.number != previous_page + 1 or not section.heading.title:
            yield section
            section = Section(Heading(), survey.number)
        previous_page, last_line, label = survey.number, None, None
        for found in page_items(survey, furniture):
            item = _without_misread_number(found, section.heading) if survey.is_scan else found
            if isinstance(item, Figure):
                section.figures.append(item._replace(label=item.label or label))
                label = None
            elif isinstance(item, Heading) and _is_label_of(item, section):
                label = item
            elif isinstance(item, Heading):
                yield section
                section, last_line = Section(item, survey.number), None
            elif not _CAPTION.search(item.text):
                if section.figures and section.lines and _starts_other_rules(item, last_line):
                    yield section
                    section = Section(Heading(title="(no title)"), survey.number)
                if (
                    not (section.figures and section.lines)
                    or _follows(item, last_line)
                    or _ANSWER.match(item.text)
                    or _EXAMPLE_ANSWER.match(item.text)
                    or item.text.startswith("Note")
                ):
                    section.lines.append(item.text)
                    section.is_ocr |= item.is_ocr and len(item.text.split()) > 3
                    last_line = item
    yield section


def _without_misread_number(item: Item, heading: Heading) -> Item:
    """A label with the points of its section's puzzle and a number of no such puzzle was misread by OCR."""
    if isinstance(item, Figure) and item.label:
        return item._replace(label=_checked_label(item.label, heading))
    is_label = isinstance(item, Heading) and heading.author and not item.author and _repeats_title(item, heading)
    return _checked_label(item, heading) if is_label and isinstance(item, Heading) else item


def _checked_label(label: Heading, heading: Heading) -> Heading:
    numbers = heading.numbers()
    if label.number in numbers or len(numbers) != len(heading.points) or len(label.points) != 1:
        return label
    return replace(label, number=None) if label.points[0] in heading.points else label


def _repeats_title(first: Heading, second: Heading) -> bool:
    return fuzz.ratio((first.title or "").lower(), (second.title or "").lower()) > 85


def _is_label_of(heading: Heading, section: Section) -> bool:
    """A competition puzzle may repeat its section's title."""
    numbers = section.heading.numbers()
    is_among = (
        not heading.number or not numbers or heading.number in numbers or len(section.heading.points) > len(numbers)
    )
    repeats = _repeats_title(heading, section.heading)
    return repeats and is_among and not heading.author and bool(heading.points) and bool(section.lines)


def _starts_other_rules(line: TextLine, last: TextLine | None) -> bool:
    """Rules whose heading was missed must not leave their grids to the genre before."""
    return not _follows(line, last) and len(line.text.split()) > 6 and _TASK.match(line.text) is not None


def _follows(line: TextLine, last: TextLine | None) -> bool:
    return last is not None and line.box.top - last.box.bottom < 3 * line.size


def _furniture(surveys: Iterable[Survey]) -> set[TextLine]:
    """Running heads and feet: lines at the top or bottom that other pages repeat."""
    repeats: dict[tuple[str, bool], list[TextLine]] = defaultdict(list)
    for survey in surveys:
        for line in survey.lines:
            level = line.box.y / survey.pose.height
            if not 0.075 < level < 0.93 and not re.search(r"(?i)\d (points?|pts)\)", line.text):
                repeats[re.sub(r"[\W\d]", "", line.text), level < 0.5].append(line)
    return {
        line
        for (text, _), lines in repeats.items()
        if len(lines) > 1 and text and not genre_titled(text)
        for line in lines
    }
