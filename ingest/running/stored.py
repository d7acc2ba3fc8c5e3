"""Solves the puzzles of a `--json` file again, after a user has corrected them."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ingest.documents.text_files import text_of
from ingest.errors import InputError, UsageError
from ingest.genres import genre_named
from ingest.options import Options, names_of, require_genre
from ingest.results import FORMAT, Entry, Result
from ingest.running.crew import PAGE_SECONDS, Progress
from ingest.running.pipeline import failed, preload_solver
from ingest.running.workers import Failure, run_all
from ingest.solving.verdicts import with_verdict
from solvers import InvalidPuzzle, puzzle_from_json, solve
from solvers.puzzle import MAX_SIDE
from vision.drawing import Drawing, Mark

_COMPUTED = (
    "status",
    "message",
    "conflicts",
    "solution",
    "other_solution",
    "answer",
    "answer_status",
    "recipe",
    "links",
)
_VERIFIED = ("findings", "checked", "unchecked", "entries", "sheet")
# No place in a drawing is farther out: a hexagon takes two columns, and clues stand beyond the grid.
_FARTHEST = 3 * MAX_SIDE
# A result has about ten levels. Hundreds could not be sent to a worker.
_DEEPEST = 40


def solve_stored(path: Path, options: Options, progress: Progress) -> Result:
    results = load(path)
    puzzles = solve_again((entry for result in results for entry in result.puzzles), options, progress)
    errors = tuple(error for result in results for error in result.page_errors if options.wants_page(error.page))
    return Result(source=str(path), puzzles=puzzles, page_errors=errors)


def solve_again(stored: Iterable[Entry], options: Options, progress: Progress) -> tuple[Entry, ...]:
    """The wanted entries, with everything that follows from their puzzles computed afresh."""
    if options.answers:
        raise UsageError("--answer needs the booklet's pages; in a stored result, edit the puzzle's `key`")
    entries = [_with_options(_with_sound_drawings(entry), options) for entry in stored if options.wants(entry)]
    places = [index for index, entry in enumerate(entries) if entry.puzzle is not None]
    tasks = [(entries[index], options.time_limit) for index in places]
    preload_solver()
    for count, (task, outcome) in enumerate(
        run_all(_solve, tasks, options.workers, PAGE_SECONDS + options.time_limit), 1
    ):
        if isinstance(outcome, Failure):
            outcome = failed(unsolved(tasks[task][0]), outcome)
        entries[places[task]] = outcome
        progress("Solving", count, len(tasks))
    return tuple(entries)


def load(path: Path) -> list[Result]:
    """The results in a file, one or several. Their puzzles are checked by `solve_stored`, one by one."""
    results = []
    for document in _documents(path):
        if not isinstance(document, dict) or "puzzles" not in document:
            raise InputError("it is JSON, but has no `puzzles`; start from the output of `ingest FILE --json`")
        if document.get("format") != FORMAT:
            raise InputError(
                f"its `format` is {document.get('format')!r}, and this release reads {FORMAT}; "
                "correct it, or upgrade ingest"
            )
        if _is_deeper(document, _DEEPEST):
            raise InputError(f"its lists are nested more than {_DEEPEST} deep; start from `ingest FILE --json`")
        try:
            results.append(msgspec.convert(_with_text_numbers(document), Result))
        except msgspec.ValidationError as error:
            raise InputError(f"{error}; correct it there") from None
    return results


def _documents(path: Path) -> Iterator[Any]:
    text = text_of(path.read_bytes())
    position = 0
    while rest := text[position:].lstrip():
        try:
            document, position = json.JSONDecoder().raw_decode(text, len(text) - len(rest))
        except json.JSONDecodeError as error:
            raise InputError(
                f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}); correct it there"
            ) from None
        except (RecursionError, ValueError):
            raise InputError("it is not the output of `ingest FILE --json`; start from that") from None
        yield from document if isinstance(document, list) and document else [document]


def _is_deeper(value: object, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_is_deeper(one, levels - 1) for one in inner)


def _with_text_numbers(document: dict[str, Any]) -> dict[str, Any]:
    """People type a puzzle's number without quotes."""
    for entry in document["puzzles"] if isinstance(document["puzzles"], list) else ():
        if isinstance(entry, dict) and type(entry.get("number")) is int:
            entry["number"] = str(entry["number"])
    return document


def _with_sound_drawings(entry: Entry) -> Entry:
    """A drawing that an edit has broken must not cost the puzzle."""
    for name in ("drawing", "solution_drawing"):
        if (drawing := getattr(entry, name)) and (flaw := _flaw(drawing)):
            entry = replace(entry, warnings=(*entry.warnings, f"`{name}` is left out: {flaw}"), **{name: None})
    return entry


def _flaw(drawing: Drawing) -> str | None:
    if not (0 < min(drawing.size) <= max(drawing.size) <= _FARTHEST and 0 <= drawing.explained <= 1):
        return "its `size` or `explained` is out of range"
    if not all(0 <= value < side for cell in drawing.cells for value, side in zip(cell, drawing.size)):
        return "one of its `cells` lies outside its `size`"
    index = next((index for index, mark in enumerate(drawing.marks) if not is_sound(mark)), None)
    return None if index is None else f"`marks[{index}]` needs `places` near the grid, and any `colour` as #rrggbb"


def is_sound(mark: Mark) -> bool:
    numbers = [value for group in (*mark.places, mark.box or ()) for value in group]
    is_placed = bool(mark.places) and all(abs(number) <= _FARTHEST for number in numbers)
    return is_placed and (mark.colour is None or bool(re.fullmatch("#[0-9a-fA-F]{6}", mark.colour)))


def _with_options(entry: Entry, options: Options) -> Entry:
    if genre := options.genre_for(*names_of(entry)) or (None if entry.genre else options.genre):
        entry = replace(entry, genre=genre, genre_from="option") if entry.puzzle else entry
    if entry.puzzle is None and entry.status not in ("unreadable", "unsupported", "timeout"):
        return replace(unsolved(entry), message="its `puzzle` is missing")
    return (
        entry
        if entry.puzzle
        else replace(unsolved(entry), status=entry.status, message=entry.message or "its `puzzle` is missing")
    )


def unsolved(entry: Entry) -> Entry:
    return replace(entry, **{name: getattr(Entry(), name) for name in _COMPUTED + _VERIFIED})


def _solve(task: tuple[Entry, float]) -> Entry:
    entry, time_limit = unsolved(task[0]), task[1]
    try:
        require_genre(entry.genre or "")
        puzzle = puzzle_from_json(entry.genre or "", entry.puzzle)
    except (InvalidPuzzle, UsageError) as error:
        return replace(entry, message=str(error).replace("`$", "`puzzle"))
    genre = genre_named(puzzle.genre)
    entry = replace(entry, size=genre.size_of(puzzle))
    return with_verdict(entry, genre, puzzle, solve(puzzle, time_limit), time_limit)
