"""The work on one page. It is the same in a local process and on a cluster."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ingest.dataset.crops import crop
from ingest.options import Options
from ingest.running.desk import Desk
from ingest.running.pipeline import preload_solver
from ingest.running.workers import run_all
from ingest.solving.examining import Assignment


@dataclass(frozen=True)
class Source:
    """A booklet that is to be read."""

    name: str
    path: Path
    sha256: str
    page_count: int
    options: Options


class Task(NamedTuple):
    source: Source
    step: Callable[[Desk, Any], Any]
    subject: int | Assignment


class Runner(Protocol):
    @property
    def width(self) -> int:
        """How many tasks can run at once."""

    def run(self, tasks: Sequence[Task], seconds: float) -> Generator[tuple[int, Any]]:
        """Yield each task's index and its result or `Failure`, as they finish. A task may take `seconds`."""


class Clerk:
    """Does tasks in a worker process, keeping the last booklet open."""

    def __init__(self) -> None:
        self._desk: Desk | None = None

    def __call__(self, task: Task) -> Any:
        if not self._desk or (self._desk.path, self._desk.options) != (task.source.path, task.source.options):
            self._desk = Desk(task.source.path, task.source.options)
        return task.step(self._desk, task.subject)


@dataclass(frozen=True)
class LocalRunner:
    width: int

    def run(self, tasks: Sequence[Task], seconds: float) -> Generator[tuple[int, Any]]:
        preload_solver()
        yield from run_all(Clerk(), tasks, self.width, seconds)


def take_crop(desk: Desk, assignment: Assignment) -> bytes:
    survey = assignment.exhibit.grids[0].survey
    return crop(desk.page(survey.number, survey.pose), assignment.exhibit)
