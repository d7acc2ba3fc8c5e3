import os
import sys
import time
from contextlib import closing

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from ingest.api import read_with
from ingest.options import Options
from ingest.results import Entry
from ingest.running.crew import Crew
from ingest.running.desk import Desk
from ingest.running.pipeline import read_booklet
from ingest.running.workers import Failure, Pool, run_all
from samples.booklet import Section, Style, typeset
from samples.stock import stock
from solvers import cores


def misbehave(task):
    if task == "crash":
        os._exit(1)
    if task == "hang":
        time.sleep(1000)
    if task == "exhaust":
        return len(bytearray(2**40))
    return int(cv2.blur(np.full((2000, 2000), task, np.uint8), (5, 5)).max())


@pytest.mark.skipif(sys.platform != "linux", reason="a spawned worker cannot import a test module")
def test_a_bad_task_costs_only_itself():
    # OpenCV's threads, once started, used to hang the forked workers.
    misbehave(0)
    results = dict(run_all(misbehave, [1, "crash", "hang", "exhaust", "raise", 2], 2, 5))
    assert (results[0], results[5]) == (1, 2)
    assert [isinstance(results[index], Failure) for index in (1, 2, 3, 4)] == [True] * 4
    assert [results[index].timed_out for index in (1, 2)] == [False, True]


def cores_on_offer(task):
    """The last task waits until the other worker has nothing to do."""
    give_up = time.monotonic() + 20
    while task == "last" and cores.idle and not cores.idle() and time.monotonic() < give_up:
        time.sleep(0.01)
    return cores.idle and cores.idle()


@pytest.mark.skipif(sys.platform != "linux", reason="a spawned worker cannot import a test module")
@pytest.mark.parametrize(("jobs", "offered"), [(1, None), (2, 1), (3, 2)])
def test_the_last_task_is_offered_the_idle_cores(jobs, offered):
    tasks = ["first", "last"] if jobs < 3 else ["last"]
    assert dict(run_all(cores_on_offer, tasks, jobs, 30))[len(tasks) - 1] == offered


def process_id(task):
    """The first task waits until the other worker has done all that it should."""
    marker, is_first, is_last = task
    give_up = time.monotonic() + 20
    while is_first and not marker.exists() and time.monotonic() < give_up:
        time.sleep(0.01)
    if is_last:
        marker.touch()
    return os.getpid()


@pytest.mark.skipif(sys.platform != "linux", reason="a spawned worker cannot import a test module")
def test_a_worker_keeps_to_its_page_and_leaves_another_ones_page_for_last(tmp_path):
    pages = [1, 1, 2, 3, 2]
    with closing(Pool(process_id, 2)) as pool:
        for index, page in enumerate(pages):
            pool.add((tmp_path / "done", index == 0, index == 1), 30, page)
        assert [ticket for ticket, _ in (pool.take() for _ in pages) if ticket] == [2, 4, 3, 1]


LOADED = []


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker inherits")
def test_a_renewed_worker_inherits_what_was_loaded_meanwhile_and_lower_ranks_go_first():
    with closing(Pool(lambda task: (task, len(LOADED)), 1)) as pool:
        pool.add("first", 30, rank=1)
        pool.add("last", 30, rank=1)
        pool.dispatch()
        LOADED.append("genres")
        pool.renew()
        pool.add("urgent", 30)
        assert [pool.take()[1] for _ in range(3)] == [("first", 0), ("urgent", 1), ("last", 1)]


@pytest.mark.slow
def test_the_first_key_is_announced_before_the_last_page_is_surveyed(tmp_path):
    sections = [Section(genre, stock(genre)[0], [stock(genre)[1]]) for genre in ("tapa", "tomtom", "masyu") * 2]
    path, events = tmp_path / "round.pdf", []
    path.write_bytes(typeset(sections, Style.house()).pdf)
    with Crew(Desk(path, Options(jobs=1)), lambda stage, done, total: events.append(stage)) as crew:
        result = read_booklet(crew, events.append)
    announced = [event for event in events if isinstance(event, Entry)]
    assert tuple(announced) == result.puzzles
    assert announced[1].answer
    assert "Finding grids" in events[events.index(announced[1]) :]


def test_a_listing_lacks_only_the_links_and_the_drawings_of_solutions(tmp_path):
    path = tmp_path / "round.pdf"
    path.write_bytes(typeset([Section("tomtom", stock("tomtom")[0], [])], Style.house()).pdf)
    (whole,), (listed,) = (
        read_with(path, Options(jobs=1, is_complete=is_complete), lambda *_: None).puzzles
        for is_complete in (True, False)
    )
    assert whole.solved and whole.links and whole.solution_drawing
    assert listed == replace(whole, links={}, solution_drawing=None)
