"""What a correction needs of the booklet: a puzzle's section, and its grid read anew from the pixels."""

from dataclasses import replace as with_fields
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from ingest.booklet.exhibits import Exhibit, Grids, exhibits_of
from ingest.booklet.layout import PageGrid
from ingest.booklet.sections import REACH, Section, sections_of
from ingest.errors import UsageError
from ingest.genres import find_genre
from ingest.identify.recognition import Recognition
from ingest.keys.instructions import Paragraph
from ingest.options import Options
from ingest.results import Entry
from ingest.review.drafts import Outline
from ingest.running.desk import Desk
from ingest.running.example_answers import with_keys_checked
from ingest.running.examples import reconciled
from ingest.running.planning import Plan, plan
from ingest.solving.cutting import nearby_text
from ingest.solving.examining import Assignment, Examined, placed
from vision.geometry import Box
from vision.lattice.outlined import lattices_within, ruled_into
from vision.pixels import project

# In pixels of the page: a smaller box is a slip of the mouse.
_SMALLEST_BOX = 30


class Pages:
    def __init__(self, path: Path, options: Options) -> None:
        self._desk = Desk(path, options)
        self._survey = cache(self._desk.survey)
        self._examples: dict[object, list[tuple[Assignment, Examined]]] = {}

    def answer_instructions(self, entry: Entry) -> Paragraph:
        return self._section(entry).answer_instructions

    def nearby_text(self, entry: Entry) -> str:
        grid = next((grid for grid in self._section(entry).grids if self._is_at(grid, entry)), None)
        return nearby_text(grid) if grid else ""

    def checked(self, entry: Entry) -> Entry:
        """The entry with its key withheld if the section's example speaks against the recipe."""
        section = self._section(entry)
        examples = [examined.entry for _, examined in self._examples_of(section, entry)]
        return with_keys_checked([*examples, entry], section, [])[-1]

    def read(self, entry: Entry, genre: str | None, outline: Outline | None) -> Entry:
        """The entry's grid, or the outlined one, as the `genre` or else as its heading says."""
        entry = replace(entry, page=outline.page, box=outline.box) if outline else entry
        genre = genre or (entry.genre if entry.genre_from == "option" else None) or self._desk.options.genre
        section = self._section(entry)
        named = Recognition(find_genre(genre)) if genre else plan(section, Options()).recognition
        known = None if named.refusal else named.genre
        is_paired = bool(known and known.paired)
        grids = self._outlined(outline, is_paired) if outline else self._found(section, entry, is_paired)
        blank = Entry(
            page=entry.page,
            position=entry.position,
            number=entry.number,
            title=entry.title or section.heading.title,
            author=entry.author or section.heading.author,
            points=entry.points,
            rules=entry.rules or section.rules or None,
            role=entry.role,
            genre=known.id if known else None,
            genre_from="option" if genre else "title" if known else None,
            status="unsupported" if named.refusal else "unreadable",
            message=named.refusal,
            corrections=entry.corrections,
        )
        blank = placed(blank, grids[0], Box(0, 0, grids[0].lattice.cols, grids[0].lattice.rows), *grids[1:])
        tasks = [
            *self._examples_of(section, blank),
            self._examined(section, Exhibit(grids, (), entry.role, None, None), blank),
        ]
        assignments, examined = zip(*tasks)
        *_, read = reconciled(Plan(section, named, list(assignments)), list(examined))
        return replace(read, number=entry.number or read.number, points=entry.points or read.points)

    def _examined(self, section: Section, exhibit: Exhibit, entry: Entry) -> tuple[Assignment, Examined]:
        assignment = Assignment(exhibit, entry, section.answer_instructions, self._desk.options.time_limit)
        return assignment, self._desk.examine(assignment)

    def _examples_of(self, section: Section, entry: Entry) -> list[tuple[Assignment, Examined]]:
        """The section's worked example, read as the entry's genre."""
        genre, name = find_genre(entry.genre), (section.page, section.heading, entry.genre)
        if genre is None or entry.role == "example":
            return []
        if name not in self._examples:
            blank = Entry(genre=genre.id, genre_from=entry.genre_from, rules=entry.rules, role="example")
            exhibits = [one for one in exhibits_of(section, genre.paired) if one.role == "example"]
            self._examples[name] = [self._examined(section, exhibit, blank) for exhibit in exhibits]
        return self._examples[name]

    def _section(self, entry: Entry) -> Section:
        """The section with the entry's grid, or else the one under whose heading its box lies."""
        for first in range(entry.page, max(entry.page - REACH, 1) - 1, -1):
            sections = list(sections_of([self._survey(page) for page in range(first, entry.page + 1)]))
            box = self._in_pixels(entry.page, entry.box)
            above = [s for s in sections if s.page == entry.page and s.heading.box and s.heading.box.top < box.y]
            candidates = (
                [section for section in sections if any(self._is_at(grid, entry) for grid in section.grids)]
                or sorted(above, key=lambda section: box.distance(section.heading.box or box))
                or [section for section in sections if section.page < entry.page][-1:]
                or sections[-1:]
            )
            if candidates[0].heading.title and candidates[0].rules:
                break
        return candidates[0]

    def _found(self, section: Section, entry: Entry, is_paired: bool) -> Grids:
        for exhibit in exhibits_of(section, is_paired):
            if any(self._is_at(grid, entry) for grid in exhibit.grids):
                return exhibit.grids
        # A grid that was outlined in an earlier review, or one that passed for a printed solution.
        if not (entry.box and entry.size):
            raise UsageError("this puzzle has no grid yet; drag a box around it first")
        return self._outlined(Outline(entry.page, entry.box), is_paired)

    def _outlined(self, outline: Outline, is_paired: bool) -> Grids:
        survey = self._survey(outline.page)
        page, box = self._desk.page(outline.page, survey.pose), self._in_pixels(outline.page, outline.box)
        if min(box.width, box.height) < _SMALLEST_BOX:
            raise UsageError("the box is too small; drag from one corner of the grid to the opposite one")
        if outline.size:
            lattices = [ruled_into(page.image, box, *outline.size)]
        elif not (lattices := lattices_within(page.zoom, box, bool(page.source_pixel))[: 1 + is_paired]):
            raise UsageError(
                "no grid was found in the box; drag it along the grid's frame, and give its rows and columns"
            )
        lattices.sort(key=lambda lattice: lattice.box.left)
        # What was found there before, as a grid or as words, would be blanked out as a neighbour.
        others = [other for other in survey.lattices if not box.holds(other.box.x, other.box.y)]
        lines = [line for line in survey.lines if not box.holds(line.box.x, line.box.y)]
        survey = with_fields(survey, lattices=[*others, *lattices], lines=lines)
        return tuple(PageGrid(survey, lattice, np.zeros(0), None) for lattice in lattices)

    def _is_at(self, grid: PageGrid, entry: Entry) -> bool:
        if grid.survey.number != entry.page or not entry.size:
            return False
        box = self._in_pixels(entry.page, entry.box)
        return box.shared_area(grid.lattice.box) > 0.5 * min(box.area, grid.lattice.box.area)

    def _in_pixels(self, page: int, box: tuple[float, float, float, float] | None) -> Box:
        pose = self._survey(page).pose
        corners = project(Box(*box or (0, 0, 1, 1)).corners(), np.linalg.inv(pose.to_display))
        return Box.around(corners.clip(0, (pose.width, pose.height)))
