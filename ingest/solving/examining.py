"""Draws, reads and solves one exhibit. This is the work of one task."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from msgspec import structs

from ingest.booklet.exhibits import Exhibit
from ingest.booklet.layout import PageGrid
from ingest.documents.page import Page
from ingest.genre import Genre
from ingest.genres import find_genre
from ingest.identify.accounting import Account, account
from ingest.identify.recognition import objection
from ingest.keys.instructions import Paragraph
from ingest.keys.lines import Lines, puzzle_number
from ingest.keys.markers import key_of, markers_asked
from ingest.layers.cells import CIRCLES
from ingest.layers.reading import Context, Reading
from ingest.results import Doubt, Entry
from ingest.solving import cutting
from ingest.solving.inference import infer
from ingest.solving.mending import Settled, confidence, doubts, settle
from ingest.solving.printed import printed_board
from ingest.solving.printed.comparing import Unsure
from ingest.solving.printed.lines import without_holes
from ingest.solving.transcription import Framed, Transcript, best_frame
from ingest.solving.verdicts import few, with_verdict
from ingest.statements import in_force
from ingest.statements.shading import SHADE_THE_REST
from solvers import puzzle_to_json
from solvers.answer import LINES, Answer
from solvers.families.divided import Divided
from solvers.grid import Cell, cell_name
from solvers.puzzle import MAX_SIDE, Puzzle, Solution, board_of
from solvers.topology import Torus
from vision.drawing import Hint
from vision.geometry import Box
from vision.ink.diagram import Diagram
from vision.lattice.mesh import Lattice, vertices
from vision.marks.tracing import trace
from vision.pixels import project

Agreement = Literal["agrees", "differs", "unread"]


@dataclass(frozen=True)
class Assignment:
    """`entry` holds what the booklet's structure says.

    If it has a message, the grid is only drawn. If it has no genre, one is inferred.
    """

    exhibit: Exhibit
    entry: Entry
    answer_instructions: Paragraph
    time_limit: float
    draws_solution: bool = True
    # For a genre, what the rules state of it. Planning knows that, and a worker would have to read them anew.
    stated: Mapping[str, frozenset[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Examined:
    entry: Entry
    # The printed solution, as far as it could be read, and whether it is the computed one.
    printed: dict[Cell, str] | None = None
    agreement: Agreement = "unread"
    # The puzzle's number, as the labels of its markers give it.
    marked_number: str | None = None
    # This stays in the worker, because it holds pixels.
    framed: Framed | None = None


class _Cut(NamedTuple):
    """An exhibit's grids as they are read, and the whole diagram of the first."""

    exhibit: Exhibit
    whole: Diagram
    framed: list[Framed]

    @property
    def is_clean(self) -> bool:
        return bool(self.framed[0].transcript.puzzle) and not self.framed[0].transcript.leftovers


def examine(page: Page, assignment: Assignment) -> Examined:
    entry, grid = assignment.entry, assignment.exhibit.grids[0]
    if max(grid.lattice.rows, grid.lattice.cols) > MAX_SIDE:
        return Examined(_declined(entry, f"the limit is {MAX_SIDE} rows and columns"))
    genre = None if entry.message else find_genre(entry.genre)
    if genre and grid.lattice.hexagonal != genre.hexagonal:
        cells = "hexagons" if grid.lattice.hexagonal else "squares"
        entry, genre = _declined(entry, f"{genre.titles[0]} is not played on {cells}"), None
    if genre is None:
        diagram = cutting.cut(page, grid, None)
        inferred = None if entry.message else infer(diagram, context_of(assignment), assignment.time_limit)
        if isinstance(inferred, Genre) and (said := objection(_account(assignment, inferred))):
            inferred = f"its marks fit {inferred.id}, but {said}"
        if not isinstance(inferred, Genre):
            entry = _declined(entry, f"the page names no genre; {inferred}") if inferred else entry
            return _drawn(page, assignment, entry, Framed(diagram, Transcript(Reading(trace(diagram)))))
        genre, entry = inferred, structs.replace(entry, genre=inferred.id, genre_from="inferred")
    return _solved(page, replace(assignment, entry=entry), genre)


def context_of(assignment: Assignment) -> Context:
    entry = assignment.entry
    rules, genre = entry.rules or "", find_genre(entry.genre)
    stated = _stated(assignment, genre) if genre else frozenset()
    asked = markers_asked(assignment.answer_instructions, genre.notation) if genre else ""
    return Context(rules, cutting.nearby_text(assignment.exhibit.grids[0]), entry.role == "example", stated, asked)


def with_stated(assignment: Assignment) -> Assignment:
    genre = None if assignment.entry.message else find_genre(assignment.entry.genre)
    return replace(assignment, stated={genre.id: _stated(assignment, genre)}) if genre else assignment


def _stated(assignment: Assignment, genre: Genre) -> frozenset[str]:
    return assignment.stated[genre.id] if genre.id in assignment.stated else _account(assignment, genre).stated


def _account(assignment: Assignment, genre: Genre) -> Account:
    is_ocr = any(line.is_ocr for line in assignment.exhibit.grids[0].survey.lines)
    return account(assignment.entry.rules or "", genre, is_ocr).eased


def _declined(entry: Entry, message: str) -> Entry:
    return structs.replace(entry, status="unsupported", message=message)


def _drawn(
    page: Page, assignment: Assignment, entry: Entry, framed: Framed, solution: Diagram | None = None
) -> Examined:
    """The entry with the drawings of its grid and of its printed solution."""
    reading, printed, shown = framed.transcript.reading, assignment.exhibit.solution, None
    if printed and assignment.draws_solution:
        shown = trace(solution or cutting.cut(page, printed[0], None)).for_storing()
    entry = structs.replace(entry, drawing=reading.drawing.for_storing(), solution_drawing=shown)
    return Examined(entry, marked_number=puzzle_number(reading), framed=framed)


def _solved(page: Page, assignment: Assignment, genre: Genre) -> Examined:
    entry, (exhibit, whole, (first, *twins)) = assignment.entry, _best_cut(page, assignment, genre)
    assignment, frame = replace(assignment, exhibit=exhibit), _frame(first.diagram, whole)
    if not genre.hexagonal and not genre.paired:
        entry = placed(entry, exhibit.grids[0], frame)
    if refusal := _refusal(entry, genre, first.transcript):
        return _drawn(page, assignment, refusal, first)
    settled = settle(genre, first, assignment.time_limit)
    for twin in twins:
        is_same = twin.transcript.puzzle == settled.transcript.puzzle
        other = twin.transcript if is_same else settle(genre, twin, assignment.time_limit).transcript
        settled = replace(settled, transcript=_paired(settled.transcript, other))
    entry = _concluded(entry, genre, settled, assignment)
    framed = first._replace(transcript=settled.transcript)
    if not (exhibit.solution and (puzzle := settled.transcript.puzzle)):
        return _drawn(page, assignment, entry, framed)
    solutions = [_solution_diagram(page, grid, exhibit.grids[0].lattice, frame, whole) for grid in exhibit.solution]
    printed = {
        (row, col + index * puzzle.size.cols): value
        for index, solution in enumerate(solutions)
        for (row, col), value in printed_board(genre.answer, solution, first.diagram).items()
    }
    printed = {cell: type(value)(puzzle.gap) if value == "." else value for cell, value in printed.items()}
    if settled.transcript.reading.context.says(SHADE_THE_REST):
        printed = {cell: type(value)("." if value == "#" else "#") for cell, value in printed.items()}
    if isinstance(puzzle, Divided):
        printed = without_holes(printed, puzzle.holes())
    if isinstance(puzzle.size, Torus) and genre.answer in (Answer.REGIONS, Answer.AREAS):
        # Printed borders are not followed across the frame.
        printed = {cell: Unsure(value) for cell, value in printed.items()}
    agreement = _agreement(printed, puzzle, entry.solution, genre.paired) if entry.status == "unique" else "unread"
    return replace(_drawn(page, assignment, entry, framed, solutions[0]), printed=printed, agreement=agreement)


def _best_cut(page: Page, assignment: Assignment, genre: Genre) -> _Cut:
    """A line from cell to cell may also be printed from vertex to vertex, and its circles then stand on those."""
    usual = _cut(page, assignment, genre, genre.hints)
    if usual.is_clean or genre.answer not in (*LINES, Answer.BRIDGES) or genre.hexagonal or "nodes" in genre.hints:
        return usual
    shifted = _cut(page, assignment, genre, genre.hints | {"nodes"})
    has_circles = any(mark.name in CIRCLES for mark in shifted.framed[0].transcript.reading.inside)
    return shifted if shifted.is_clean and has_circles else usual


def _cut(page: Page, assignment: Assignment, genre: Genre, hints: frozenset[Hint]) -> _Cut:
    exhibit = assignment.exhibit
    if "nodes" in hints:
        exhibit = replace(exhibit, grids=_of_vertices(exhibit.grids), solution=_of_vertices(exhibit.solution))
    wholes = [cutting.cut(page, grid, hints) for grid in exhibit.grids]
    return _Cut(exhibit, wholes[0], [best_frame(genre, whole, context_of(assignment)) for whole in wholes])


def _of_vertices(grids: Sequence[PageGrid]) -> tuple[PageGrid, ...]:
    """The grids that have a cell around each vertex of these."""
    meshes = (grid.lattice.on_page(vertices(grid.lattice.rows + 1, grid.lattice.cols + 1) - 0.5) for grid in grids)
    return tuple(grid._replace(lattice=Lattice(mesh)) for grid, mesh in zip(grids, meshes))


def _paired(first: Transcript, twin: Transcript) -> Transcript:
    """Both grids of a pair have the same clues, and a marked row runs through both."""
    if first.puzzle and first.puzzle != twin.puzzle:
        ours, theirs = (dict(next(iter(one.reading.fields.values()), ())) for one in (first, twin))
        cell = min((cell for cell in ours | theirs if ours.get(cell) != theirs.get(cell)), default=(0, 0))
        return Transcript(first.reading, problem=f"the two grids differ in {cell_name(cell)}")
    lines, others = first.markers.lines, twin.markers.lines
    if not lines.lines and not any(line.is_column for line in others.lines):
        lines = others if others.lines else lines
    elif not {line[:2] for line in others.lines if not line.is_column} <= {line[:2] for line in lines.lines} or any(
        line.is_column for line in others.lines
    ):
        lines = Lines(lines.lines, "the second grid has markers of its own")
    dots_doubt = "the answer dots may belong to either solution of the pair"
    return replace(first, markers=first.markers._replace(lines=lines, dots_doubt=dots_doubt))


def placed(entry: Entry, page_grid: PageGrid, frame: Box, *more: PageGrid) -> Entry:
    """The entry with the place of `frame`, which is given in the grid's cells."""
    corners = page_grid.lattice.on_page(frame.corners())
    for other in more:
        corners[1:3] = other.lattice.on_page(Box(0, 0, other.lattice.cols, other.lattice.rows).corners())[1:3]
    shown = project(corners, page_grid.survey.pose.to_display).clip(0, 1).round(5)
    box = Box.around(shown)
    size = round(frame.height), round(frame.width)
    return structs.replace(entry, box=tuple(box), corners=tuple(map(tuple, shown.tolist())), size=size)


def _frame(part: Diagram, whole: Diagram) -> Box:
    return part.flat.frame.shifted(part.flat.left - whole.flat.left, part.flat.top - whole.flat.top)


def _refusal(entry: Entry, genre: Genre, transcript: Transcript) -> Entry | None:
    """Marks that the genre does not have mean other rules, unless the user vouches for it and they are ornaments."""
    foreign = [left for left in transcript.leftovers if not (left.is_ornament and entry.genre_from == "option")]
    if not foreign or not transcript.puzzle:
        return None
    what = few([left.what for left in foreign])
    if transcript.reading.is_worn or entry.genre_from == "option":
        message = f"{what} cannot be read as part of {genre.titles[0]}"
        unread = tuple(Doubt(left.what, left.cells, ()) for left in foreign)
        return structs.replace(_transcribed(entry, transcript), message=message, doubts=unread + doubts(transcript))
    return structs.replace(entry, status="unsupported", message=f"a variant of {genre.titles[0]}, with {what}")


def _transcribed(entry: Entry, transcript: Transcript) -> Entry:
    puzzle = transcript.puzzle and puzzle_to_json(transcript.puzzle)
    return structs.replace(
        entry, status="unreadable", puzzle=puzzle, confidence=confidence(transcript), doubts=doubts(transcript)
    )


def _concluded(entry: Entry, genre: Genre, settled: Settled, assignment: Assignment) -> Entry:
    transcript, verdict = settled.transcript, settled.verdict
    entry = _transcribed(entry, transcript)
    if not transcript.puzzle:
        return structs.replace(entry, message=transcript.problem)
    notation = genre.notation.inverted() if transcript.reading.context.says(SHADE_THE_REST) else genre.notation
    key = key_of(transcript.reading, genre.answering, notation, assignment.answer_instructions, transcript.markers)
    warnings: tuple[str, ...] = (
        (f"ignored {few([left.what for left in transcript.leftovers])}",) if transcript.leftovers else ()
    )
    warnings += (settled.inferred,) if settled.inferred else ()
    applied = in_force(genre.statements, transcript.reading.context.stated)
    entry = structs.replace(entry, key=key, size=genre.size_of(transcript.puzzle), mended=settled.mended)
    entry = structs.replace(entry, warnings=warnings, rules_applied=applied)
    if settled.problem:
        return structs.replace(entry, message=settled.problem)
    if verdict is None:
        places = few([change.place for change in settled.rival])
        return structs.replace(entry, message=f"two likely readings of {places} have different solutions")
    if _is_filled_in(transcript.puzzle):
        return structs.replace(entry, status="unsupported", message="every cell is filled in, so this is a solution")
    outcome = "no solution" if verdict.status == "unsolvable" else "several solutions"
    if verdict.status in ("multiple", "unsolvable") and (entry.doubts or transcript.unread_marks):
        places = few([*(doubt.place for doubt in entry.doubts), *transcript.unread_marks], 5)
        return structs.replace(entry, message=f"as read it has {outcome}, and these are doubtful: {places}")
    if verdict.status in ("multiple", "unsolvable") and transcript.reading.drawing.wear == "copy":
        return structs.replace(
            entry, message=f"as read it has {outcome}, but a black-and-white copy loses marks; check the JSON"
        )
    return with_verdict(entry, genre, transcript.puzzle, verdict, assignment.time_limit)


def _is_filled_in(puzzle: Puzzle) -> bool:
    givens = getattr(puzzle, "givens", None)
    return givens is not None and len(givens.where()) == len(puzzle.size.cells())


def _solution_diagram(page: Page, grid: PageGrid, puzzle: Lattice, frame: Box, like: Diagram) -> Diagram:
    lattice = grid.lattice if like.is_hexagonal else aligned(grid.lattice, puzzle, frame)
    return cutting.cut(page, grid._replace(lattice=lattice), like.hints)


def aligned(solution: Lattice, puzzle: Lattice, frame: Box) -> Lattice:
    """The solution's cells that correspond to `frame` of the puzzle. Clue bands are at the top and left."""
    scale = round(puzzle.pitch / solution.pitch) or 1
    from_far_corner = vertices(round(frame.height), round(frame.width)) + frame[:2] - (puzzle.cols, puzzle.rows)
    return replace(solution, mesh=solution.on_page(from_far_corner * scale + (solution.cols, solution.rows)))


def _agreement(printed: dict[Cell, str], puzzle: Puzzle, solution: Solution | None, paired: bool) -> Agreement:
    solutions = [solution or ()]
    if paired:
        solutions.append(tuple(row[len(row) // 2 :] + row[: len(row) // 2] for row in solutions[0]))
    boards = [board_of(puzzle, one) for one in solutions]
    known = [cell for cell in boards[0] if cell in printed]
    if any(all(board[cell] == printed[cell] for cell in known) for board in boards):
        return "agrees" if len(known) >= 0.5 * sum(entry != "." for entry in boards[0].values()) else "unread"
    sure = [cell for cell in known if not isinstance(printed[cell], Unsure)]
    return "differs" if all(any(board[cell] != printed[cell] for cell in sure) for board in boards) else "unread"
