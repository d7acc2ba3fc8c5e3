"""One run of `ingest dataset`: find what is new, read it in batches, and publish."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from ingest.booklet.survey import Survey
from ingest.dataset.card import Tally
from ingest.dataset.filing import Filing
from ingest.dataset.folder import Folder, Notify, open_folder
from ingest.dataset.inventory import unread
from ingest.dataset.ledger import Skipped
from ingest.dataset.publishing import publish
from ingest.dataset.shelf import shelved
from ingest.dataset.tasks import LocalRunner, Runner, Source, Task
from ingest.errors import IngestError, UsageError
from ingest.options import Options
from ingest.results import PageError
from ingest.running.crew import PAGE_SECONDS, grid_seconds
from ingest.running.desk import Desk
from ingest.running.pipeline import planned
from ingest.running.workers import Failure, failure_of

# Called with the pages done, in fractions, and the pages in all.
PageProgress = Callable[[float, int], None]
# Short booklets are read together, so that a shelf of photographs keeps every worker busy.
_BATCH_PAGES_A_WORKER = 16
# The part of a page's time that goes to finding its text and grids. It serves only to tell the time left.
_SURVEY_SHARE = 0.4


class Outcome(NamedTuple):
    """What this run read and skipped, and what the dataset now holds."""

    booklets_read: int
    skipped: list[Skipped]
    tally: Tally


def build(
    paths: Sequence[Path], out: Path, options: Options, scheduler: str | None, progress: PageProgress, notify: Notify
) -> Outcome:
    if scheduler is not None and not find_spec("distributed"):
        raise UsageError('--scheduler needs an extra; install it with `pip install "dask[distributed]"`')
    if not (shelf := shelved(paths)):
        raise UsageError("there is no PDF or picture in the named folders; check the paths")
    with open_folder(out, notify) as folder:
        run = _Run(folder, options, progress)
        for found in unread(shelf, folder, options):
            run.take(found)
        if run.sources:
            with _runner(scheduler, options) as runner:
                run.read_all(runner)
        tried = {one.name.partition("/")[0] for one in shelf}
        folder.ledger.replace_skipped_files(tried, [one for one in run.skipped if not one.page])
        return Outcome(run.booklets_read, run.skipped, publish(folder))


def _runner(scheduler: str | None, options: Options) -> AbstractContextManager[Runner]:
    if scheduler is None:
        return nullcontext(LocalRunner(options.workers))
    from ingest.dataset.cluster import connect

    return connect(scheduler)


@dataclass
class _Run:
    folder: Folder
    options: Options
    progress: PageProgress
    sources: list[Source] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    booklets_read: int = 0
    _pages_done: float = 0
    _page_count: int = 0

    def take(self, found: Source | Skipped) -> None:
        if isinstance(found, Source):
            self.sources.append(found)
            self._page_count += found.page_count
        else:
            self.skipped.append(found)
            self.folder.notify(f"skipped {found.source}{f', page {found.page}' if found.page else ''}: {found.message}")

    def read_all(self, runner: Runner) -> None:
        self._advance(0)
        for batch in _batches(self.sources, runner):
            surveys = self._surveys(batch, runner)
            self._examine([(source, self._filing(source, surveys[source.sha256])) for source in batch], runner)

    def _surveys(self, batch: list[Source], runner: Runner) -> dict[str, dict[Any, Survey | Failure]]:
        tasks = [Task(source, Desk.survey, page) for source in batch for page in range(1, source.page_count + 1)]
        surveys: dict[str, dict[Any, Survey | Failure]] = {source.sha256: {} for source in batch}
        with closing(runner.run(tasks, PAGE_SECONDS)) as results:
            for index, found in results:
                surveys[tasks[index].source.sha256][tasks[index].subject] = found
                self._advance(_SURVEY_SHARE)
        return surveys

    def _filing(self, source: Source, pages: dict[int, Survey | Failure]) -> Filing | None:
        surveys = [found for _, found in sorted(pages.items()) if isinstance(found, Survey)]
        failures = {page: found for page, found in sorted(pages.items()) if isinstance(found, Failure)}
        try:
            booklet = planned(surveys, [PageError(page, one.reason) for page, one in failures.items()], source.options)
        except Exception as error:
            reason = str(error) if isinstance(error, IngestError) else failure_of(error).reason
            self.take(Skipped(source.name, None, reason))
            return None
        may_improve = any(one.is_transient for one in failures.values()) or any(one.lacks_ocr for one in surveys)
        return Filing(source, booklet, not may_improve, self.folder)

    def _examine(self, filings: list[tuple[Source, Filing | None]], runner: Runner) -> None:
        jobs = [job for _, filing in filings if filing for job in filing.jobs()]
        share = (1 - _SURVEY_SHARE) * sum(source.page_count for source, _ in filings)
        with closing(runner.run([task for task, _ in jobs], grid_seconds(self.options))) as results:
            for index, result in results:
                jobs[index][1](result)
                self._advance(share / len(jobs))
        for filing in filter(None, (filing for _, filing in filings)):
            filing.finish()
            self.booklets_read += 1
            for skipped in filing.skipped:
                self.take(skipped)
        self._advance(0 if jobs else share)

    def _advance(self, pages: float) -> None:
        self._pages_done += pages
        self.progress(self._pages_done, self._page_count)


def _batches(sources: list[Source], runner: Runner) -> Iterator[list[Source]]:
    batch: list[Source] = []
    room = 0
    for source in sources:
        if batch and source.page_count > room:
            yield batch
            batch = []
        room = (room if batch else _BATCH_PAGES_A_WORKER * runner.width) - source.page_count
        batch.append(source)
    yield batch
