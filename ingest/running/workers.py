"""Runs tasks in worker processes, so that one that crashes, hangs or exhausts its memory costs only itself.

The standard pools cannot stop one task, and lose all pending ones when a worker dies.
"""

import gc
import multiprocessing
import os
import signal
import sys
import time
from bisect import insort
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from ctypes import c_int
from dataclasses import dataclass
from itertools import chain, count
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import cv2

from ingest.errors import IngestError
from ingest.plugins import blame, install, loaded
from ingest.plugins.source import Plugin
from solvers import cores

T = TypeVar("T")
MEMORY_GB = 4
# How many pages a worker keeps open.
OPEN_PAGES = 3
# The system call takes its milliseconds in 32 bits.
_LONGEST_WAIT = 2_000_000


@dataclass(frozen=True)
class Failure:
    reason: str
    timed_out: bool = False
    # Whether the machine may be to blame, so that another try can end otherwise.
    is_transient: bool = False


class _Task(NamedTuple):
    rank: int
    ticket: int
    content: Any
    seconds: float
    page: int | None


class Pool:
    """Workers, and the tasks that wait for them. The `chores` are done here, while no result is in."""

    def __init__(self, work: Callable[[Any], Any], jobs: int) -> None:
        self.chores: deque[Callable[[], object]] = deque()
        self._work, self._jobs, self._tickets = work, jobs, count()
        self._waiting: list[_Task] = []
        self._workers: list[_Worker] = []
        self._finished: deque[tuple[int, Any]] = deque()
        # Each busy worker's share of the jobs for which no task is left.
        self._idle = multiprocessing.RawValue(c_int, 0) if jobs > 1 else None
        # OpenCV's threads do not survive a fork, and a worker would wait for them for ever.
        self._threads = cv2.getNumThreads()
        cv2.setNumThreads(1)

    def add(self, task: Any, seconds: float, page: int | None = None, rank: int = 0) -> int:
        """Gives the task's ticket. Lower ranks go first, and the tasks of one `page` to one worker if possible."""
        added = _Task(rank, next(self._tickets), task, seconds, page)
        insort(self._waiting, added)
        return added.ticket

    def renew(self) -> None:
        """Each forked worker gives way to a new one after its task."""
        for worker in self._workers:
            worker.is_stale = worker.is_forked

    def dispatch(self) -> None:
        """Gives a task to each worker that is free or done. A caller that is busy for long calls it in between."""
        for worker in self._busy():
            if wait([worker.pipe], 0) or time.monotonic() > worker.deadline:
                self._finished.append(outcome := worker.finish())
                worker.is_stale |= isinstance(outcome[1], Failure)
        for worker in [worker for worker in self._workers if worker.is_stale and not worker.task]:
            self._dismiss(worker)
        while len(self._workers) < min(self._jobs, len(self._waiting) + len(self._busy())):
            self._workers.append(_Worker(self._work, self._workers, self._idle))
        for worker in self._workers:
            if self._waiting and not worker.task:
                self._waiting.remove(task := self._next_for(worker))
                worker.start(task, loaded())
        if self._idle is not None and (busy := self._busy()):
            self._idle.value = self._jobs // len(busy) - 1

    def take(self) -> tuple[int, Any]:
        """The ticket and the result or `Failure` of the next task that ends."""
        self.dispatch()
        while not self._finished:
            if self.chores:
                self.chores.popleft()()
            else:
                patience = min(worker.deadline for worker in self._busy()) - time.monotonic()
                wait([worker.pipe for worker in self._busy()], min(max(patience, 0), _LONGEST_WAIT))
            self.dispatch()
        return self._finished.popleft()

    def dismiss_all(self) -> None:
        for worker in list(self._workers):
            self._dismiss(worker)

    def close(self) -> None:
        self.dismiss_all()
        cv2.setNumThreads(self._threads)

    def _busy(self) -> list["_Worker"]:
        return [worker for worker in self._workers if worker.task]

    def _dismiss(self, worker: "_Worker") -> None:
        self._workers.remove(worker)
        worker.stop()

    def _next_for(self, worker: "_Worker") -> _Task:
        """A task on a page that the worker has open, else on one that no other has. Opening a page takes time."""
        taken = {page for other in self._workers for page in other.pages}
        own = (task for task in self._waiting if task.page in worker.pages) if worker.pages else ()
        return next(chain(own, (task for task in self._waiting if task.page not in taken)), self._waiting[0])


def run_all(
    work: Callable[[Any], T], tasks: Sequence[Any], jobs: int, seconds: float
) -> Generator[tuple[int, T | Failure], None, None]:
    """Yield each task's index and result, as they finish. A task may take `seconds`."""
    with closing(Pool(work, jobs)) as pool:
        for task in tasks:
            pool.add(task, seconds)
        for _ in tasks:
            yield pool.take()


class Deputy:
    """One lasting worker, for a caller that gets its tasks one by one and has threads, and so must not fork."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work
        self._worker: _Worker | None = None

    def run(self, task: Any, seconds: float, plugins: Sequence[Plugin] = ()) -> Any:
        worker = self._worker = self._worker or _Worker(self._work, [], forks=False)
        worker.start(_Task(0, 0, task, seconds, None), plugins)
        wait([worker.pipe], min(seconds, _LONGEST_WAIT))
        _, result = worker.finish()
        if isinstance(result, Failure):
            worker.stop()
            self._worker = None
        return result


class _Worker:
    # Forking spares each worker a second of imports; only on Linux is it safe.
    def __init__(
        self,
        work: Callable[[Any], Any],
        others: list["_Worker"],
        idle: c_int | None = None,
        forks: bool = sys.platform == "linux",
    ) -> None:
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        self.pipe, far_end = context.Pipe()
        inherited = [self.pipe, *(other.pipe for other in others)] if forks else []
        self.process = context.Process(target=_serve, args=(work, far_end, inherited, idle), daemon=True)
        self.process.start()
        far_end.close()
        self.is_forked, self.is_stale = forks, False
        self.task: _Task | None = None
        # Those that it has open, the latest last.
        self.pages: list[int] = []
        self.deadline = 0.0

    def start(self, task: _Task, plugins: Sequence[Plugin]) -> None:
        self.task, self.deadline = task, time.monotonic() + task.seconds
        if task.page is not None:
            self.pages = [*(page for page in self.pages if page != task.page), task.page][-OPEN_PAGES:]
        with suppress(OSError):
            self.pipe.send((task.content, plugins))

    def finish(self) -> tuple[int, Any]:
        assert self.task
        ticket, seconds, self.task = self.task.ticket, self.task.seconds, None
        try:
            if not self.pipe.poll():
                return ticket, Failure(f"it was not done after {seconds:.0f} s", timed_out=True, is_transient=True)
            return ticket, self.pipe.recv()
        except (EOFError, OSError):
            return ticket, Failure("its worker process died, perhaps for lack of memory", is_transient=True)

    def stop(self) -> None:
        # The worker leads a process group, which includes any tesseract that it started.
        with suppress(OSError, AttributeError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(work: Callable[[Any], Any], pipe: Connection, inherited: list[Connection], idle: c_int | None) -> None:
    cores.idle = None if idle is None else lambda: idle.value
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for other in inherited:
        other.close()
    if hasattr(os, "setpgrp"):
        os.setpgrp()
    if cv2.getNumThreads() != 1:
        cv2.setNumThreads(1)
    _limit_memory()
    # A worker's garbage holds pictures, so it is collected often, while what was inherited is left alone.
    gc.freeze()
    gc.set_threshold(2000)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(work, *pipe.recv()))


def _attempt(work: Callable[[Any], Any], task: Any, plugins: Sequence[Plugin]) -> Any:
    try:
        # A forked worker has them already.
        install(plugins)
        return work(task)
    except IngestError as error:
        return Failure(str(error))
    except MemoryError:
        return Failure(f"it needs more than {MEMORY_GB} GB of memory")
    except Exception as error:
        if os.environ.get("INGEST_TRACEBACK"):
            sys.excepthook(type(error), error, error.__traceback__)
        return failure_of(error)


def failure_of(error: Exception) -> Failure:
    """For an error that nobody foresaw. One from the system, such as a full disk, says nothing about the task."""
    reason = blame(error) or f"it could not be processed ({type(error).__name__}: {str(error).strip()[:200]})"
    return Failure(reason, is_transient=isinstance(error, OSError))


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(
                resource.RLIMIT_AS, (used + MEMORY_GB * 2**30, resource.getrlimit(resource.RLIMIT_AS)[1])
            )
