"""`ingest dataset PATH... --out DIR`."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

import click

from ingest.cli import common
from ingest.cli.terminal import printable

_LOG_SECONDS = 30


@common.command(
    epilog="Exit codes: 0 every file was read; 1 some file, page or grid was skipped, or the cluster was lost; "
    "2 wrong usage; 3 the folder is in use or cannot be written."
)
@common.inputs("paths", type=common.PATH, metavar="PATH...", help="PDFs, pictures, and folders of them.")
@click.option("--out", type=common.PATH, required=True, metavar="DIR", help="The dataset's folder.")
@click.option("--scheduler", metavar="ADDRESS", help="Read the pages on this Dask cluster.")
@common.reading_options("genre", "password", "jobs", "time_limit")
def dataset(paths: list[Path], out: Path, scheduler: str | None, **reading: Any) -> None:
    """Make a dataset with one record and one crop for each puzzle.

    The same command resumes a run that was broken off, and reads only the booklets that are new.
    """
    from ingest.dataset.building import build

    with common.fatal_errors(), _shown() as progress:
        options = common.options_of(**reading)
        if scheduler is None:
            common.note_missing_tesseract()
        read, skipped, tally = build(paths, out, options, scheduler, progress, progress.notify)
    print(f"Booklets read now: {read}. Files or pages skipped: {len(skipped)}.")
    print(
        f"Records in {printable(str(out))}: {tally.records}, "
        f"of which {tally.with_status('unique')} unique and {tally.duplicates} marked as duplicates."
    )
    sys.exit(1 if skipped else 0)


class _Progress:
    """On a terminal, one line that is rewritten; in a log, a line now and then."""

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._start: float | None = None
        self._due = 0.0
        self._width = 0

    def __call__(self, done: float, total: int) -> None:
        now = time.monotonic()
        self._start = self._start or now
        line = f"{round(done)} of {total} pages"
        if done:
            line += f", about {timedelta(seconds=round((now - self._start) * max(total - done, 0) / done))} left"
        if self._is_live:
            print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        elif now >= self._due:
            print(line, file=sys.stderr, flush=True)
            self._due = now + _LOG_SECONDS

    def notify(self, message: str) -> None:
        self.clear()
        common.complain(message)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


@contextmanager
def _shown() -> Iterator[_Progress]:
    progress = _Progress()
    try:
        yield progress
    finally:
        progress.clear()
