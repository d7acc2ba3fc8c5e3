"""Decides which files of the shelf have to be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ingest import plugins
from ingest.dataset.folder import Folder
from ingest.dataset.ledger import Known, Skipped
from ingest.dataset.shelf import Shelved
from ingest.dataset.tasks import Source
from ingest.documents import file_head, open_document, sha256_of
from ingest.errors import InputError
from ingest.options import Options
from ingest.running.crew import PAGE_SECONDS
from ingest.running.workers import Failure, run_all


def unread(shelf: Sequence[Shelved], folder: Folder, options: Options) -> Iterator[Source | Skipped]:
    """A booklet is known by its content, so a copy or a renamed one is not read again."""
    wanted: dict[str, Source] = {}
    for name, path, problem in shelf:
        try:
            if problem:
                raise InputError(problem)
            file_head(path)
            sha256 = sha256_of(path)
        except (InputError, OSError) as error:
            yield Skipped(name, None, str(error))
            continue
        if (known := folder.ledger.known(sha256)) is None:
            wanted.setdefault(sha256, Source(name, path, sha256, 0, options))
        elif not _is_up_to_date(sha256, known, folder, options):
            wanted[sha256] = Source(known.name, path, sha256, 0, replace(options, genre=options.genre or known.genre))
    yield from _with_page_counts(list(wanted.values()), options)


def _is_up_to_date(sha256: str, known: Known, folder: Folder, options: Options) -> bool:
    held = folder.ledger.held(sha256)
    gets_more_time = options.time_limit > known.time_limit and any(one.status == "timeout" for one in held.values())
    is_intact = known.is_complete and all(map(folder.has_image, held)) and all(one.section for one in held.values())
    has_same_rules = options.genre in (None, known.genre) and plugins.fingerprint() in ("", known.plugins)
    return is_intact and has_same_rules and not gets_more_time


def _with_page_counts(sources: list[Source], options: Options) -> Iterator[Source | Skipped]:
    """Counted in workers, because even opening a bad file can crash or hang."""
    paths = [source.path for source in sources]
    counts = dict(run_all(partial(_page_count, options.password), paths, options.workers, PAGE_SECONDS))
    for index, source in enumerate(sources):
        count = counts[index]
        yield (
            Skipped(source.name, None, count.reason)
            if isinstance(count, Failure)
            else replace(source, page_count=count)
        )


def _page_count(password: str | None, path: Path) -> int:
    return open_document(path, password).page_count
