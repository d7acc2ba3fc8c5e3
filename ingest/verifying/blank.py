"""`--blank`: takes the puzzles from the clean booklet, and only the writing from the sheet."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from msgspec import structs

from ingest.booklet.layout import PageGrid
from ingest.errors import IngestError, PasswordError
from ingest.genres import find_genre
from ingest.options import Options
from ingest.results import Entry
from ingest.running.crew import Crew, Progress
from ingest.running.desk import Desk
from ingest.running.examples import reconciled
from ingest.running.pipeline import Booklet, examine_plans, survey_booklet
from ingest.solving import cutting
from ingest.solving.examining import Assignment, Examined, placed
from ingest.verifying.audit import Audit
from ingest.verifying.handwriting import Sheet
from ingest.verifying.inspecting import Inspected
from ingest.verifying.marking import marked
from vision.geometry import Box
from vision.ink.flat import PITCH, Flat
from vision.lattice.mesh import Lattice
from vision.pixels import block, project

_MARGIN = 2
_SLACK = 8
# The share of the clean grid's clues that a scan of it may seem to lack.
_MOST_LOST = 0.08


class _Original(NamedTuple):
    page_grid: PageGrid
    entry: Entry


class _Match(NamedTuple):
    original: _Original
    page_grid: PageGrid
    sheet: Sheet


@dataclass
class _Marker(Desk):
    clean: Desk | None = None
    originals: list[_Original] = field(default_factory=list)

    def examine(self, assignment: Assignment) -> Inspected:
        matching = [match for one in self.originals if (match := self._match(assignment.exhibit.grids[0], one))]
        if len({str(match.original.entry.puzzle) for match in matching}) > 1:
            named = assignment.entry.number, assignment.entry.role
            matching = [m for m in matching if (m.original.entry.number, m.original.entry.role) == named]
        if len({str(match.original.entry.puzzle) for match in matching}) != 1:
            message = "it matches no single grid of --blank; check that this is the same booklet"
            return Inspected(structs.replace(assignment.entry, message=message))
        original, page_grid, sheet = matching[0]
        entry = structs.replace(original.entry, page=assignment.entry.page, position=assignment.entry.position)
        frame = _frame(original)
        genre = find_genre(entry.genre)
        if genre is None or genre.hexagonal or genre.paired:
            entry = structs.replace(entry, box=assignment.entry.box, corners=assignment.entry.corners)
        else:
            entry = placed(entry, page_grid, frame)
        if genre is None or entry.status != "unique" or entry.role == "example":
            return Inspected(entry)
        entry, audit = marked(entry, genre, Sheet(sheet.flat.framed(frame), sheet.printed)) or (entry, Audit())
        return Inspected(entry, audit=audit)

    def _match(self, found: PageGrid, original: _Original) -> _Match | None:
        assert self.clean
        if not (page_grid := _like(found, original.page_grid)):
            return None
        clean = _cut(self.clean, original.page_grid)
        flat = _in_register(_cut(self, page_grid), clean)
        return _Match(original, page_grid, Sheet(flat, clean.ink)) if _lost(clean, flat) < _MOST_LOST else None


def against_blank(
    path: Path, blank: Path, options: Options, progress: Progress
) -> tuple[Booklet, list[tuple[Entry, Audit]]]:
    """The sheet's structure, and each of its grids. Titles and numbers come from `blank`."""
    desk = _Marker(path, replace(options, only=()))
    with Crew(desk, progress) as crew:
        sheets = survey_booklet(crew)
        # Messages from the sheet's own survey are dropped, because its grids are matched by their pictures.
        plans = [
            replace(p, assignments=[replace(a, entry=structs.replace(a.entry, message=None)) for a in p.assignments])
            for p in sheets.plans
        ]
        # New workers get the desk as it will be.
        crew.pool.dismiss_all()
        desk.clean = Desk(blank, replace(options, pages=None, only=()))
        try:
            wanted = [a.exhibit.grids[0] for p in plans for a in p.assignments]
            desk.originals = _originals(desk.clean, wanted, progress)
        except PasswordError:
            raise
        except IngestError as error:
            raise type(error)(f"--blank {blank}: {error}") from None
        return sheets, [(one.entry, _audit(one)) for found in examine_plans(crew, plans) for one in found]


def _audit(examined: Examined) -> Audit:
    return examined.audit if isinstance(examined, Inspected) else Audit()


def _originals(desk: Desk, wanted: list[PageGrid], progress: Progress) -> list[_Original]:
    """Only the sections that have a grid of the size of a `wanted` one are solved."""
    with Crew(desk, progress) as crew:
        plans = survey_booklet(crew).plans
        plans = [p for p in plans if any(_like(f, a.exhibit.grids[0]) for a in p.assignments for f in wanted)]
        results = examine_plans(crew, plans)
    return [
        _Original(assignment.exhibit.grids[0], entry)
        for plan, examined in zip(plans, results)
        for assignment, entry in zip(plan.assignments, reconciled(plan, examined))
    ]


def _like(found: PageGrid, clean: PageGrid) -> PageGrid | None:
    """`found` with the rows and columns of `clean`. Lines drawn through the cells can make them look halved."""
    down, across = found.lattice.rows / clean.lattice.rows, found.lattice.cols / clean.lattice.cols
    if not {down, across} <= {1, 2} or found.lattice.hexagonal != clean.lattice.hexagonal:
        return None
    if down == across == 1:
        return found
    return found._replace(lattice=Lattice(found.lattice.mesh[:: int(down), :: int(across)]))


def _cut(desk: Desk, page_grid: PageGrid) -> Flat:
    return cutting.cut(desk.page(page_grid.survey.number, page_grid.survey.pose), page_grid, None, _MARGIN).flat


def _frame(original: _Original) -> Box:
    """The grid proper within its lattice, which may include ruled bands of clues."""
    page_grid = original.page_grid
    to_cells = np.linalg.inv(page_grid.survey.pose.to_display @ page_grid.lattice.homography)
    return Box.around(project(np.array(original.entry.corners), to_cells).round())


def _in_register(sheet: Flat, clean: Flat) -> Flat:
    """Bends the sheet's picture until its crossings lie on the clean one's. Writing pulls a lattice a little aside."""
    shifts = np.zeros((clean.rows + 1, clean.cols + 1, 2), np.float32)
    for row, col in np.ndindex(shifts.shape[:2]):
        near = clean.pixels(Box(col, row, col, row).grown(0.3))
        fit = cv2.matchTemplate(sheet.ink[near.grown(_SLACK).slices()], clean.ink[near.slices()], cv2.TM_CCOEFF_NORMED)
        _, best, _, place = cv2.minMaxLoc(fit)
        if best > max(0.6, fit[_SLACK, _SLACK] + 0.1):
            shifts[row, col] = np.subtract(place, _SLACK)
    xs, ys = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in clean.ink.shape[::-1]))
    flow = cv2.remap(
        shifts, xs / PITCH - clean.left, ys / PITCH - clean.top, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    return replace(sheet, ink=cv2.remap(sheet.ink, xs + flow[..., 0], ys + flow[..., 1], cv2.INTER_LINEAR))


def _lost(clean: Flat, sheet: Flat) -> float:
    """The share of the clues in and beside the clean grid that the sheet does not have."""
    ruling = cv2.dilate(np.percentile(clean.tiles(), 30, axis=(0, 1)).astype(np.uint8), block(5))
    clues = (clean.ink > 128) & (np.tile(ruling, [side // PITCH for side in clean.ink.shape]) < 128)
    near = clean.pixels(clean.frame.grown(1)).slices()
    absent = clues & (cv2.dilate(sheet.ink, block(7)) < 60)
    return float(absent[near].sum() / max(clues[near].sum(), 200))
