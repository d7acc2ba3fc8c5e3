"""Finds the booklets that a stored result was read from, so that its corrected puzzles reach their pages."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace

from ingest.documents import file_head, sha256_of
from ingest.documents.sources import is_json
from ingest.errors import InputError
from ingest.results import Entry, Result
from ingest.running.stored import load


def by_booklet(result: Result, seen: tuple[Path, ...] = ()) -> Iterator[tuple[Result, str | None]]:
    """The result in parts whose `source` is their booklet. A part that has none comes with the reason why."""
    path = Path(result.source)
    if result.error or not _is_stored(path):
        yield result, None
        return
    stored, seen = load(path), (*seen, path.resolve())
    for before, entries in zip(stored, _shares(stored, result.puzzles)):
        if not entries and (result.puzzles or before is not stored[-1]):
            continue
        part = replace(result, puzzles=entries, page_errors=before.page_errors)
        try:
            yield from by_booklet(replace(part, source=str(_source_of(before, path, seen))), seen)
        except InputError as error:
            yield part, str(error)


def _is_stored(path: Path) -> bool:
    return os.path.isfile(path) and is_json(file_head(path))


def _shares(stored: Sequence[Result], entries: Sequence[Entry]) -> Iterator[tuple[Entry, ...]]:
    """Solving keeps the entries in their order and at their places, but options may leave some out."""
    start = end = 0
    for result in stored[:-1]:
        for entry in result.puzzles:
            end += end < len(entries) and _place(entry) == _place(entries[end])
        yield tuple(entries[start:end])
        start = end
    yield tuple(entries[start:])


def _place(entry: Entry) -> tuple[object, ...]:
    return entry.page, entry.position, entry.number, entry.box, entry.corners


def _source_of(stored: Result, path: Path, seen: tuple[Path, ...]) -> Path:
    """The booklet itself, or the JSON file that this one was made from."""
    if not stored.source:
        raise InputError("it names no booklet; give that as its `source`")
    # A Windows path knows both kinds of separator.
    places = Path(stored.source), path.parent / stored.source, path.parent / PureWindowsPath(stored.source).name
    found = [one for one in places if os.path.isfile(one) and os.access(one, os.R_OK) and one.resolve() not in seen]
    if not found:
        raise InputError(f"its booklet {stored.source} is missing; put it beside the JSON, or correct `source`")
    for place in found:
        if sha256_of(place) == stored.sha256 if stored.sha256 else _is_stored(place):
            return place
    if stored.sha256:
        raise InputError(f"{found[0]} is not the booklet that it was read from; put that one beside the JSON")
    raise InputError(
        f"it does not say whether {found[0]} is the booklet that it was read from; "
        f'if it is, add "sha256": "{sha256_of(found[0])}" beside `source`'
    )
