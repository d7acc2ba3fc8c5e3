"""The part of `verify` that needs a page's pixels, and so runs in the workers."""

from dataclasses import dataclass

from msgspec import structs

from ingest.booklet.exhibits import Exhibit
from ingest.documents.page import Page
from ingest.genres import genre_named
from ingest.results import Finding
from ingest.running import debugging
from ingest.running.desk import Desk
from ingest.solving import cutting
from ingest.solving.examining import Assignment, Examined, aligned, examine
from ingest.solving.transcription import Framed
from ingest.verifying.audit import Audit
from ingest.verifying.printed_solution import check_printed_solution, differing_clues
from ingest.verifying.proofreading import Proof, proofread
from ingest.verifying.sheets import filled_in
from vision.ink.flat import PITCH


@dataclass(frozen=True)
class Inspected(Examined):
    audit: Audit = Audit()  # noqa: RUF009 (it is frozen)


class Inspector(Desk):
    def survey(self, number: int) -> Proof:
        found = super().survey(number)
        return proofread(self.page(number), found)

    def examine(self, assignment: Assignment) -> Inspected:
        exhibit, page_grid = assignment.exhibit, assignment.exhibit.grids[0]
        page = self.page(page_grid.survey.number, page_grid.survey.pose)
        examined = examine(page, assignment)
        if self.options.debug_dir and examined.framed:
            debugging.draw_grid(self.options.debug_dir, self.path, page_grid, examined.framed)
        number = examined.marked_number
        if not assignment.entry.message and (sheet := filled_in(page, assignment, examined.entry)):
            return Inspected(
                structs.replace(sheet[0], drawing=examined.entry.drawing), marked_number=number, audit=sheet[1]
            )
        return Inspected(
            examined.entry, examined.printed, examined.agreement, number, audit=_solution(page, exhibit, examined)
        )


def _solution(page: Page, exhibit: Exhibit, examined: Examined) -> Audit:
    entry = examined.entry
    if examined.printed is None or not examined.framed or not entry.genre:
        return Audit()
    genre = genre_named(entry.genre)
    clues = () if genre.hexagonal else _differing_clues(page, exhibit, examined.framed)
    audit = check_printed_solution(entry, genre, examined.printed) if entry.status == "unique" else Audit()
    told = {cell for finding in audit.findings for cell in finding.cells}
    # Where many differ, the diagram is something else than this puzzle's solution.
    return audit + Audit(findings=tuple(c for c in clues if told.isdisjoint(c.cells)) if len(clues) <= 3 else ())


def _differing_clues(page: Page, exhibit: Exhibit, framed: Framed) -> tuple[Finding, ...]:
    flat, puzzle, solution = framed.diagram.flat, exhibit.grids[0].lattice, exhibit.solution[0]
    margin = (flat.ink.shape[1] // PITCH - puzzle.cols) // 2
    lattice = aligned(solution.lattice, puzzle, flat.frame.shifted(flat.left - margin, flat.top - margin))
    diagram = cutting.cut(page, solution._replace(lattice=lattice), framed.diagram.hints)
    return tuple(differing_clues(framed, diagram))
