"""`--blank`: takes the puzzles from the clean booklet, and only the writing from the sheet."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from msgspec import structs

from ingest import cutting
from ingest.booklet.layout import Figure
from ingest.errors import IngestError, PasswordError
from ingest.examining import Assignment, Examined, placed
from ingest.genres import all_genres
from ingest.options import Options
from ingest.pipeline import Booklet, Desk, Progress, examine_plans, survey_booklet
from ingest.reconciling import reconciled
from ingest.results import Entry
from ingest.verifying.audit import Audit, not_checked
from ingest.verifying.handwriting import Sheet
from ingest.verifying.inspecting import Inspected
from ingest.verifying.marking import marked
from vision.diagram import Vocabulary
from vision.flat import PITCH, Flat
from vision.geometry import Box, block, project

_MARGIN = 2
# The share of the clean grid's clues that a scan of it may seem to lack.
_MOST_LOST = 0.08


class _Original(NamedTuple):
    figure: Figure
    entry: Entry


@dataclass
class _Marker(Desk):
    clean: Desk | None = None
    originals: list[_Original] = field(default_factory=list)

    def examine(self, assignment: Assignment) -> Inspected:
        assert self.clean
        figure = assignment.exhibit.grids[0]
        flat = _cut(self, figure)
        alike = [one for one in self.originals if _shape(one.figure) == _shape(figure)]
        cuts = [_cut(self.clean, one.figure) for one in alike]
        matching = [(one, cut) for one, cut in zip(alike, cuts) if _lost(cut, flat) < _MOST_LOST]
        if len({str(one.entry.puzzle) for one, _ in matching}) > 1:
            matching = [(one, cut) for one, cut in matching if one.entry.number == assignment.entry.number]
            matching = [(one, cut) for one, cut in matching if one.entry.role == assignment.entry.role]
        if len({str(one.entry.puzzle) for one, _ in matching}) != 1:
            return Inspected(structs.replace(assignment.entry, message="no one grid of --blank matches it"))
        original, clean = matching[0]
        entry, frame = structs.replace(original.entry, page=assignment.entry.page), _frame(original)
        genre = all_genres().get(entry.genre or "")
        if genre is None or genre.hexagonal or genre.paired:
            entry = structs.replace(entry, box=assignment.entry.box, corners=assignment.entry.corners)
        else:
            entry = placed(entry, figure, frame)
        if genre is None or entry.status != "unique" or entry.role == "example":
            return Inspected(entry)
        entry, audit = marked(entry, genre, Sheet(flat.framed(frame), clean.ink)) or (entry, not_checked("its writing"))
        return Inspected(entry, audit=audit)


def against_blank(
    path: Path, blank: Path, options: Options, progress: Progress
) -> tuple[Booklet, list[tuple[Entry, Audit]]]:
    """The sheet's structure, and each of its grids. Titles and numbers come from `blank`."""
    desk = _Marker(path, replace(options, only=()))
    sheets = survey_booklet(desk, progress)
    # Whatever the sheet's own headings were taken for, the pictures decide.
    plans = [
        replace(plan, assignments=[replace(a, entry=structs.replace(a.entry, message=None)) for a in plan.assignments])
        for plan in sheets.plans
    ]
    desk.clean = Desk(blank, replace(options, pages=None, only=()))
    try:
        desk.originals = _originals(
            desk.clean, {_shape(a.exhibit.grids[0]) for p in plans for a in p.assignments}, progress
        )
    except PasswordError:
        raise
    except IngestError as error:
        raise type(error)(f"--blank {blank}: {error}") from None
    examined = [one for found in examine_plans(desk, plans, progress) for one in found]
    return sheets, [(one.entry, _audit(one)) for one in examined]


def _audit(examined: Examined) -> Audit:
    return examined.audit if isinstance(examined, Inspected) else Audit()


def _originals(desk: Desk, shapes: set[tuple[int, int]], progress: Progress) -> list[_Original]:
    """Only the sections that have a grid of one of these shapes are solved."""
    plans = survey_booklet(desk, progress).plans
    plans = [plan for plan in plans if any(_shape(one.exhibit.grids[0]) in shapes for one in plan.assignments)]
    return [
        _Original(assignment.exhibit.grids[0], entry)
        for plan, examined in zip(plans, examine_plans(desk, plans, progress))
        for assignment, entry in zip(plan.assignments, reconciled(plan, examined))
    ]


def _shape(figure: Figure) -> tuple[int, int]:
    return figure.lattice.rows, figure.lattice.cols


def _cut(desk: Desk, figure: Figure) -> Flat:
    return cutting.cut(desk.page(figure.survey.number, figure.survey.pose), figure, _MARGIN, Vocabulary()).flat


def _frame(original: _Original) -> Box:
    """The grid proper within its lattice, which may include ruled bands of clues."""
    figure = original.figure
    to_cells = np.linalg.inv(figure.survey.pose.to_display @ figure.lattice.homography)
    return Box.around(project(np.array(original.entry.corners), to_cells).round())


def _lost(clean: Flat, sheet: Flat) -> float:
    """The share of the clues in and beside the clean grid that the sheet does not have."""
    ruling = cv2.dilate(np.percentile(clean.tiles(), 30, axis=(0, 1)).astype(np.uint8), block(5))
    clues = (clean.ink > 128) & (np.tile(ruling, [side // PITCH for side in clean.ink.shape]) < 128)
    near = clean.pixels(clean.frame.grown(1)).slices()
    absent = clues & (cv2.dilate(sheet.ink, block(7)) < 60)
    return float(absent[near].sum() / max(clues[near].sum(), 200))
