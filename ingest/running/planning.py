"""Decides for each exhibit of a section which genre to read it as, or why not to."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from ingest.booklet.exhibits import Exhibit, exhibits_of
from ingest.booklet.layout import PageGrid
from ingest.booklet.sections import Section, is_task
from ingest.genres import genre_named
from ingest.identify.recognition import Recognition, recognise
from ingest.keys.instructions import Paragraph
from ingest.options import Options, names_of, place_name
from ingest.results import Entry
from ingest.solving.examining import Assignment, placed, with_stated
from vision.geometry import Box


@dataclass(frozen=True)
class Plan:
    """An assignment whose entry has a message already is refused, and its grid is only drawn."""

    section: Section
    recognition: Recognition
    assignments: list[Assignment]


def plan(section: Section, options: Options) -> Plan:
    heading = section.heading
    # A cover's text would be tried as the rules of every genre.
    may_have_entry = section.grids or (heading.box and (heading.number or heading.points or section.traces))
    found = recognise(heading.title, section.rules if may_have_entry else "", section.is_ocr)
    numbers = heading.number, *heading.numbers()
    places = [place_name(grid.survey.number, position_of(grid)) for grid in section.grids]
    for_section = options.genre_for(*numbers)
    # A numbered heading or one with points names a genre, even one that we do not know; a stray headline does not.
    is_short = len((heading.title or "").split()) < 5
    is_titled = bool(
        heading.title
        and (heading.number or heading.points or not heading.box or (is_short and len(section.rules.split()) > 12))
    )
    if (not found.genre and not (is_titled and found.refusal)) or _is_stray(section, found, options.genre):
        found = Recognition()
    elif not (found.genre or heading.box):
        found = Recognition(refusal="the page names no genre; its rules have no heading and fit none that ingest knows")
    is_confirmed = found.genre and found.genre.id == options.genre and not (found.refusal and is_titled)
    fallback = options.genre if is_confirmed or found == Recognition() else None
    likeliest = options.genre_for(*numbers, *places) or fallback or (found.genre.id if found.genre else None)
    # What the user states for one puzzle holds for its section, whose puzzles share their instructions.
    stated = options.answer_for(*numbers, *places)
    instructions = Paragraph(stated, is_stated=True) if stated else section.answer_instructions
    assignments = []
    for exhibit in exhibits_of(section, bool(likeliest and genre_named(likeliest).paired)):
        entry = _entry(section, exhibit)
        chosen = options.genre_for(*names_of(entry), heading.number)
        if chosen := chosen or (for_section if exhibit.role == "example" else None) or fallback:
            entry = replace(entry, genre=chosen, genre_from="option")
        elif found.refusal:
            entry = replace(entry, status="unsupported", message=found.refusal)
        elif found.genre:
            entry = replace(entry, genre=found.genre.id, genre_from="title")
        if exhibit.is_cut:
            entry = replace(entry, message="the grid goes on over the page; print or join it on one page")
        assignments.append(
            with_stated(Assignment(exhibit, entry, instructions, options.time_limit, options.is_complete))
        )
    return Plan(section, found, assignments)


def _is_stray(section: Section, found: Recognition, given: str | None) -> bool:
    """Whether the heading may be an app's or a newspaper's own text, which must not overrule `--genre`."""
    heading, has_task = section.heading, any(map(is_task, re.split(r"(?<=[.:!]) ", section.rules)))
    is_typeset = section.survey is not None and not section.survey.is_scan
    is_numbered = heading.number and (has_task or is_typeset) and not is_task(heading.title or "")
    if not given or heading.points or is_numbered:
        return False
    return not (found.genre and (is_typeset or (has_task and found.genre.id != given)))


def position_of(grid: PageGrid) -> int:
    """Its place among all grids of its page, row by row. No option changes it, because it rests on the page alone."""
    rows: list[list[Box]] = []
    for box in sorted((lattice.box for lattice in grid.survey.lattices), key=lambda box: box.top):
        if rows and box.top < rows[-1][0].y:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [box for row in rows for box in sorted(row)].index(grid.lattice.box) + 1


def _entry(section: Section, exhibit: Exhibit) -> Entry:
    page_grid, *others = exhibit.grids
    entry = Entry(
        page=page_grid.survey.number,
        position=position_of(page_grid),
        number=exhibit.number,
        title=section.heading.title,
        author=section.heading.author,
        points=exhibit.points,
        rules=section.rules or None,
        role=exhibit.role,
    )
    return placed(entry, page_grid, Box(0, 0, page_grid.lattice.cols, page_grid.lattice.rows), *others)
