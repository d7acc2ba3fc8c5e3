"""The workers of one file, who survey its pages and examine its grids side by side."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from ingest.booklet.survey import Survey
from ingest.documents import open_document
from ingest.errors import UsageError
from ingest.options import Options
from ingest.running.desk import Desk
from ingest.running.workers import Failure, Pool

if TYPE_CHECKING:
    from ingest.solving.examining import Assignment, Examined

Progress = Callable[[str, int, int], None]
PAGE_SECONDS = 120


def grid_seconds(options: Options) -> float:
    """How long a worker may take to read, mend and solve one grid."""
    return PAGE_SECONDS + 3 * options.time_limit


class Crew(AbstractContextManager["Crew"]):
    """It begins with the wanted pages as soon as it is entered."""

    def __init__(self, desk: Desk, progress: Progress) -> None:
        self.desk, self._progress = desk, progress
        self.page_count = open_document(desk.path, desk.options.password).page_count
        self.wanted = [number for number in range(1, self.page_count + 1) if desk.options.wants_page(number)]
        if not self.wanted:
            raise UsageError(f"--pages {desk.options.pages} names none of its {self.page_count} pages")
        self.pool = Pool(desk.do, desk.options.workers)
        # The outcome of each page that is done.
        self.pages: dict[int, Survey | Failure] = {}
        self._page_of: dict[int, int] = {}
        self._grids: dict[int, Examined | Failure | None] = {}
        self._batches: deque[tuple[list[int], Callable[[list[Any]], object]]] = deque()

    def __enter__(self) -> Crew:
        self._ask(self.wanted)
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()

    def surveys(self, numbers: Sequence[int]) -> Iterator[Survey]:
        """Those of the pages that can be read, in order."""
        self._ask(set(numbers).difference(self._page_of.values()))
        for number in numbers:
            # What the chores load would keep the caller busy for long, and the workers waiting.
            while number not in self.pages or (self.pool.chores and len(self.pages) < len(self._page_of)):
                self._collect()
            self.pool.dispatch()
            if isinstance(found := self.pages[number], Survey):
                yield found

    def assign(self, assignments: Sequence[Assignment], then: Callable[[list[Examined | Failure]], object]) -> None:
        """`then` is given the outcomes as soon as these and all earlier ones are in."""
        if assignments and not self._grids:
            # Workers that start now inherit all that this process has loaded since the first ones did.
            self.pool.renew()
        seconds = grid_seconds(self.desk.options)
        tickets = [self.pool.add(one, seconds, one.exhibit.grids[0].survey.number, rank=0) for one in assignments]
        self._grids |= dict.fromkeys(tickets)
        self._batches.append((tickets, then))
        self.pool.dispatch()
        self._hand_over()

    def finish(self) -> None:
        while self._batches:
            self._collect()
        if self._grids:
            self._progress("Solving", len(self._grids), len(self._grids))

    def _ask(self, numbers: Iterable[int]) -> None:
        self._page_of |= {self.pool.add(number, PAGE_SECONDS, number, rank=1): number for number in sorted(numbers)}
        self.pool.dispatch()

    def _collect(self) -> None:
        ticket, outcome = self.pool.take()
        if ticket in self._page_of:
            self.pages[self._page_of[ticket]] = outcome
            self._progress("Finding grids", len(self.pages), len(self._page_of))
            return
        self._grids[ticket] = outcome
        done = sum(found is not None for found in self._grids.values())
        if len(self.pages) == len(self._page_of) and done < len(self._grids):
            self._progress("Solving", done, len(self._grids))
        self._hand_over()

    def _hand_over(self) -> None:
        while self._batches and all(self._grids[ticket] for ticket in self._batches[0][0]):
            tickets, then = self._batches.popleft()
            then([self._grids[ticket] for ticket in tickets])
