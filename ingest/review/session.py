"""The documents under review, with each puzzle's drafts. Requests come from several threads."""

import hashlib
import multiprocessing
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Lock
from typing import IO, Any

from msgspec.structs import replace
from werkzeug.utils import secure_filename

from ingest.dataset.correcting import correct_record
from ingest.dataset.record import image_name
from ingest.documents import file_head, sha256_of
from ingest.documents.sources import is_json
from ingest.errors import IngestError, UsageError
from ingest.options import Options
from ingest.outputs.writing import write_whole
from ingest.plugins import loaded
from ingest.results import Entry, Result
from ingest.review import bench
from ingest.review.drafts import Base, Draft
from ingest.review.edits import Box, Edit
from ingest.review.reading import Found, news_of
from ingest.review.store import Store
from ingest.running.crew import grid_seconds
from ingest.running.workers import Deputy, Failure

_DROPPED = "dropped"
_OUTPUT_SECONDS = 900


class Outdated(IngestError):
    """The page shows an earlier state, as a second tab may."""


@dataclass
class Document:
    id: str
    path: Path
    source: bench.Source
    # For each corrected puzzle, the draft as it was read and then each later one.
    histories: dict[str, list[Draft]]
    read: dict[str, Entry] = field(default_factory=dict)
    progress: str = "Waiting"
    # Without its entries; `None` while it is being read.
    result: Result | None = None

    @property
    def entries(self) -> dict[str, Entry]:
        entries = self.read.copy() | {slot: drafts[-1].entry for slot, drafts in self.histories.copy().items()}
        return entries if self.path.is_dir() else dict(sorted(entries.items(), key=lambda item: item[1].page))

    def version(self, slot: str) -> int:
        return max(len(self.histories.get(slot, ())) - 1, 0)

    def crop(self, slot: str) -> Path | None:
        """The picture that a dataset keeps of a record."""
        path = self.path / image_name(Path(slot).name)
        return path if slot in self.read and path.is_file() and not path.is_symlink() else None


class _Helper:
    """A worker process that takes one task at a time."""

    def __init__(self, seconds: float) -> None:
        self._deputy, self._lock, self._seconds = Deputy(bench.attempt), Lock(), seconds

    def __call__(self, work: Callable[..., Any], *arguments: object) -> Any:
        with self._lock:
            outcome = self._deputy.run(partial(work, *arguments), self._seconds, loaded())
        if isinstance(outcome, IngestError | Failure):
            raise IngestError(outcome.reason) if isinstance(outcome, Failure) else outcome
        return outcome


class Session:
    def __init__(self, folder: Path, options: Options) -> None:
        self.documents: dict[str, Document] = {}
        self._store, self._options = Store(folder), options
        self._reader, self._editing = ThreadPoolExecutor(1), Lock()
        self._work, self._print = _Helper(2 * grid_seconds(options)), _Helper(_OUTPUT_SECONDS)

    def open(self, path: Path) -> Document:
        """Corrections go with a file's content, so that they survive a move, and with a dataset's place."""
        path = Path(os.path.abspath(path))
        has_pages = not (path.is_dir() or is_json(file_head(path)))
        name = (hashlib.sha256(os.fsencode(path)).hexdigest() if path.is_dir() else sha256_of(path))[:32]
        with self._editing:
            if name not in self.documents:
                source = bench.Source(path if has_pages else None, self._options)
                self.documents[name] = Document(name, path, source, self._store.histories(name))
                self._reader.submit(self._read, self.documents[name])
        return self.documents[name]

    def take(self, name: str, file: IO[bytes]) -> Document:
        """A dropped file is kept, because a pasted screenshot exists nowhere else."""
        data = file.read()
        if not data or is_json(data[:1024]):
            raise UsageError("drop a PDF or a picture; a JSON file or a dataset is named on the command line")
        folder = self._store.folder / _DROPPED / hashlib.sha256(data).hexdigest()[:32]
        if not (path := self.earlier().get(folder.name)):
            folder.mkdir(parents=True, exist_ok=True)
            write_whole(path := folder / (secure_filename(name)[-100:] or "picture"), data)
        return self.open(path)

    def earlier(self) -> dict[str, Path]:
        """The files that were dropped, in this run or another."""
        return {path.parent.name: path for path in sorted((self._store.folder / _DROPPED).glob("*/[!.]*"))}

    def view(self, document: Document, slot: str) -> dict[str, Any]:
        version, draft = document.version(slot), self._history(document, slot)[-1]
        return self._work(bench.view, document.source, draft) | {"slot": slot, "version": version}

    def edit(self, document: Document, slot: str, version: int, edit: Edit) -> None:
        with self._editing:
            history = self._history(document, slot, version)
            draft = self._work(bench.next_draft, document.source, history[-1], edit)
            self._save(document, slot, [*history, draft])

    def add(self, document: Document, edit: Box) -> str:
        """A grid that was missed becomes a puzzle of its own."""
        blank, slot = Entry(page=edit.outline.page), f"added-{secrets.token_hex(4)}"
        with self._editing:
            first = Draft(Base(blank), blank)
            self._save(document, slot, [first, self._work(bench.next_draft, document.source, first, edit)])
        return slot

    def undo(self, document: Document, slot: str, version: int) -> None:
        with self._editing:
            if len(history := self._history(document, slot, version)) > 1:
                self._save(document, slot, history[:-1])

    def page_picture(self, document: Document, number: int) -> bytes:
        return self._work(bench.page_picture, document.source, number)

    def output(self, document: Document, kind: bench.Output) -> bytes:
        if document.result is None:
            raise UsageError("it is still being read; wait for its last puzzle")
        source = str(document.source.booklet or document.path)
        result = replace(document.result, source=source, puzzles=tuple(document.entries.values()), warnings=())
        return self._print(bench.output, document.source, result, kind)

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
        for child in multiprocessing.active_children():
            child.terminate()

    def _read(self, document: Document) -> None:
        for news in news_of(document.path, self._options):
            if isinstance(news, Found):
                document.read[news.slot] = news.entry
            elif isinstance(news, Result):
                if news.sha256:
                    document.source = document.source._replace(booklet=Path(news.source))
                document.result = news
            else:
                document.progress = news

    def _history(self, document: Document, slot: str, version: int | None = None) -> list[Draft]:
        if version not in (None, document.version(slot)) or not (slot in document.histories or slot in document.read):
            raise Outdated("this puzzle was changed elsewhere; it is shown afresh, so try again")
        return document.histories.get(slot) or [self._work(bench.first_draft, document.source, document.read[slot])]

    def _save(self, document: Document, slot: str, history: list[Draft]) -> None:
        if document.path.is_dir():
            correct_record(document.path, slot, history[-1].entry)
            document.read[slot] = history[-1].entry
        # A puzzle without a correction is left to the reader, which may have learnt something by the next run.
        history = history if len(history) > 1 else []
        kept = min(len(document.histories.get(slot, ())), len(history))
        self._store.save(document.id, slot, kept, history[kept:])
        if history:
            document.histories[slot] = history
        else:
            del document.histories[slot]
