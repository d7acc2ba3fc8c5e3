"""What a worker does with a file: it surveys pages and examines grids."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ingest.booklet.survey import Survey, survey
from ingest.documents import open_document
from ingest.documents.page import Document, Page, Pose
from ingest.options import Options
from ingest.running.workers import OPEN_PAGES

if TYPE_CHECKING:
    from ingest.solving.examining import Assignment, Examined


@dataclass
class Desk:
    """The last pages stay open, because their grids come next.

    The later stages are imported late, so that the first pages are surveyed while those load.
    """

    path: Path
    options: Options
    _document: Document | None = field(default=None, init=False)
    _open: dict[int, Page] = field(default_factory=dict, init=False)

    def page(self, number: int, pose: Pose | None = None) -> Page:
        self._document = self._document or open_document(self.path, self.options.password)
        if number not in self._open and len(self._open) == OPEN_PAGES:
            del self._open[next(iter(self._open))]
        self._open[number] = self._open.pop(number) if number in self._open else self._document.page(number, pose)
        return self._open[number]

    def do(self, task: int | Assignment) -> Survey | Examined:
        return self.survey(task) if isinstance(task, int) else self.examine(task)

    def survey(self, number: int) -> Survey:
        found = survey(self.page(number), number)
        if self.options.debug_dir and self.options.wants_page(number):
            from ingest.running.debugging import draw_page

            draw_page(self.options.debug_dir, self.path, self.page(number), found)
        return found

    def examine(self, assignment: Assignment) -> Examined:
        from ingest.running.debugging import draw_grid
        from ingest.solving.examining import examine

        page_grid = assignment.exhibit.grids[0]
        examined = examine(self.page(page_grid.survey.number, page_grid.survey.pose), assignment)
        if self.options.debug_dir and examined.framed:
            draw_grid(self.options.debug_dir, self.path, page_grid, examined.framed)
        return replace(examined, framed=None)
