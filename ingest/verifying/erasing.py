"""Finds the puzzle under the writing, where there is no clean copy. Only a unique puzzle is believed."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from msgspec import structs

from ingest.answers import with_verdict
from ingest.examining import Assignment
from ingest.genre import Genre
from ingest.genres import all_genres
from ingest.inference import infer
from ingest.keys.markers import key_of
from ingest.mending import confidence, settle
from ingest.reading.reading import Context
from ingest.results import Entry
from ingest.transcription import best_transcript
from ingest.verifying.audit import Audit
from ingest.verifying.boards import kind_of
from ingest.verifying.characters import Lettering, letterings, written_by_hand
from ingest.verifying.handwriting import Sheet, alphabet_of
from ingest.verifying.marking import marked
from solvers import puzzle_to_json
from solvers.grid import Cell
from vision.diagram import Diagram
from vision.flat import PITCH, Flat
from vision.geometry import block, disc

# How far from print a cell must be to count as writing: the likeliest cut first.
_CUTS = (1.5, 0.9, 2.5)
_BLACK = 190


def filled_in(entry: Entry, diagram: Diagram, context: Context, assignment: Assignment) -> tuple[Entry, Audit] | None:
    """The marked sheet, or `None` if nobody has written in it. `entry` is the grid as it was read with all its ink."""
    genre = all_genres().get(entry.genre or "")
    if genre is None or _takes_characters(genre):
        found = letterings(diagram.flat, diagram.flat.ink)
        distance = written_by_hand(found)
        if any(distance[cell] > 2 and one.handwritten > 0.3 and not one.is_small for cell, one in found.items()) or (
            _has_only_givens(genre) and sum(one.is_small and one.handwritten > 0.5 for one in found.values()) > 1
        ):
            return _with_characters(entry, genre, diagram, context, assignment, found, distance)
    if genre is None or (entry.status == "unique" and not entry.warnings):
        return None
    sheet = Sheet(diagram.flat, _without_pencil(diagram.flat))
    if np.count_nonzero(sheet.shares(sheet.is_written, 1) > 0.02) < 3:
        return None
    solved = _solved(entry, genre, replace(diagram, flat=replace(diagram.flat, ink=sheet.printed)), context, assignment)
    # Pale marks may also be the clues of a variant, but those do not spell out the solution.
    return marked(solved, genre, sheet, least_agreement=0.75) if solved else None


def _takes_characters(genre: Genre) -> bool:
    return kind_of(genre.puzzle) == "writing"


def _has_only_givens(genre: Genre | None) -> bool:
    """Whether all that is printed in cells is large, so that anything small is pencilled."""
    return genre is not None and "givens" in genre.puzzle.__struct_fields__


def _with_characters(
    entry: Entry,
    genre: Genre | None,
    diagram: Diagram,
    context: Context,
    assignment: Assignment,
    found: dict[Cell, Lettering],
    distance: dict[Cell, float],
) -> tuple[Entry, Audit] | None:
    flat = diagram.flat
    for sheet in _erasures(diagram, found, distance, genre is None or _has_only_givens(genre)):
        clean = replace(diagram, flat=replace(flat, ink=sheet.printed))
        guess = genre or infer(clean, context, assignment.time_limit)
        if isinstance(guess, Genre):
            known = entry if genre else structs.replace(entry, genre=guess.id, genre_from="inferred")
            if solved := _solved(known, guess, replace(clean, vocabulary=guess.vocabulary), context, assignment):
                return marked(solved, guess, sheet)
    if genre is None or (entry.status == "unique" and not _has_only_givens(genre)):
        return None
    seen = {cell: str(one.text(alphabet_of(None), 1 + (flat.cols > 9))) for cell, one in found.items()}
    entries = tuple(tuple(seen.get((row, col), ".") for col in range(flat.cols)) for row in range(flat.rows))
    # With writing among the clues, a verdict would accuse the setter.
    message = "somebody has written in it, and the print cannot be told from the writing; give --blank"
    unread = structs.replace(assignment.entry, message=message, entries=entries, sheet="doubtful")
    return unread, Audit()


def _erasures(
    diagram: Diagram, found: dict[Cell, Lettering], distance: dict[Cell, float], only_givens: bool
) -> Iterator[Sheet]:
    cuts = (
        frozenset(cell for cell, one in found.items() if (only_givens if one.is_small else distance[cell] > cut))
        for cut in _CUTS
    )
    for written in dict.fromkeys(cuts):
        # Where givens are all that is printed in cells, shadows and rubbed-out entries can go as well.
        ink = cv2.morphologyEx(diagram.flat.ink, cv2.MORPH_TOPHAT, block(31)) if only_givens else diagram.flat.ink
        erased = np.zeros(ink.shape, bool)
        for row, col in np.ndindex(diagram.flat.rows, diagram.flat.cols):
            tile, inside = diagram.flat.tiles(erased)[row, col], np.zeros((PITCH, PITCH), bool)
            inside[diagram.ruling.interior(row, col).slices()] = True
            tile[:] = only_givens
            if one := found.get((row, col)):
                tile[one.box.scaled(PITCH).grown(3).slices()] = (row, col) in written
            tile &= inside
        for dot in diagram.dots:
            erased[diagram.flat.pixels(dot.box).grown(1).slices()] = False
        yield Sheet(diagram.flat, np.where(erased, 0, ink).astype(np.uint8))


def _without_pencil(flat: Flat) -> np.ndarray:
    """Print is black, or else it is the ruling that every cell has."""
    is_print = cv2.dilate((flat.ink > _BLACK).view(np.uint8), disc(5)) > 0
    usual = cv2.dilate(np.percentile(flat.tiles(), 15, axis=(0, 1)).astype(np.uint8), block(3))
    ink = flat.ink.copy()
    grid = flat.pixels(flat.frame.grown(0.25)).slices()
    ruling = np.tile(usual, (flat.ink.shape[0] // PITCH, flat.ink.shape[1] // PITCH))
    ink[grid] = np.where(is_print, flat.ink, np.minimum(flat.ink, ruling))[grid]
    return ink


def _solved(entry: Entry, genre: Genre, clean: Diagram, context: Context, assignment: Assignment) -> Entry | None:
    first = best_transcript(genre, clean, context)
    foreign = [left for left in first.leftovers if not (left.is_ornament and entry.genre_from == "option")]
    if not first.puzzle or foreign or first.reading.diagram.flat.frame != clean.flat.frame:
        return None
    settled = settle(genre, first, assignment.time_limit)
    found, verdict = settled.transcript, settled.verdict
    if not found.puzzle or not verdict or verdict.status != "unique":
        return None
    key = key_of(found.reading, genre.answering, assignment.answer_instructions, found.dots, found.lines)
    read = structs.replace(
        assignment.entry,
        genre=entry.genre,
        genre_from=entry.genre_from,
        puzzle=puzzle_to_json(found.puzzle),
        key=key,
        confidence=confidence(found),
        mended=settled.mended,
    )
    return with_verdict(read, genre, found.puzzle, verdict, assignment.time_limit)
