"""A run that is killed, fills its disk or loses a Dask worker ends with the dataset of an unbroken one."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tests.fixtures.shelves import dataset_command, lines, public_files, ran, shelve

pytestmark = pytest.mark.slow

# Runs the command with more and more room on a small disk of its own, until it succeeds.
_FILLING = """
disk=$1 copy=$2; shift 2
mount -t tmpfs -o size=1024k tmpfs "$disk" || exit
for free in 0 24 64 84 104 124 144 164 1024; do
    head -c $(((1024 - free) * 1024)) /dev/zero > "$disk/ballast" 2> /dev/null
    "$@" > /dev/null; code=$?; echo $code
    [ $code = 0 ] && break
done
cp -r "$disk/out" "$copy"
"""


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    genres = {"a": ("sudoku", "masyu", "unknown"), "b": ("hitori", "sudoku", "akari"), "c": ("tapa", "shikaku")}
    return shelve(tmp_path_factory.mktemp("mishaps") / "shelf", **genres)


@pytest.fixture(scope="module")
def unbroken(shelf):
    out = shelf.with_name("unbroken")
    assert ran(dataset_command(shelf, out)).returncode == 0
    assert len(lines(out)) == 8
    return public_files(out)


@contextmanager
def started(command, **settings):
    with subprocess.Popen(command, start_new_session=True, **settings) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(condition, process):
    for _ in range(60_000):
        if condition():
            return
        assert process.poll() is None, "it ended too early"
        time.sleep(0.005)
    pytest.fail("it did not get there")


def crops(out):
    return len(list(out.glob("images/*.png")))


def test_killed_again_and_again(shelf, unbroken, tmp_path):
    out = tmp_path / "out"
    for moment in (out.exists, lambda: crops(out) >= 1, lambda: crops(out) >= 4, lambda: crops(out) >= 7):
        with started(dataset_command(shelf, out)) as run:
            wait_until(moment, run)
            run.kill()
            assert run.wait() == -signal.SIGKILL
    assert ran(dataset_command(shelf, out)).returncode == 0
    assert public_files(out) == unbroken


def test_two_runs_started_together(shelf, unbroken, tmp_path):
    with started(dataset_command(shelf, tmp_path)) as first, started(dataset_command(shelf, tmp_path)) as second:
        assert sorted([first.wait(600), second.wait(600)]) in ([0, 3], [0, 0])
    assert public_files(tmp_path) == unbroken


def test_full_disk(shelf, unbroken, tmp_path):
    private = ["unshare", "--map-root-user", "--mount"]
    disk, copy = tmp_path / "disk", tmp_path / "copy"
    disk.mkdir()
    if not shutil.which("unshare") or ran([*private, "mount", "-t", "tmpfs", "tmpfs", disk]).returncode:
        pytest.skip("a small disk needs `unshare` and user namespaces")
    done = ran([*private, "sh", "-c", _FILLING, "sh", disk, copy, *dataset_command(shelf, disk / "out")])
    *failures, last = done.stdout.split()
    assert last == "0" and set(failures) == {"3"} and len(failures) >= 4
    assert done.stderr.count("free some space") == len(failures)
    assert public_files(copy) == unbroken


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers on loopback, in their own folder. Killing a worker's group kills its nanny too."""
    distributed = pytest.importorskip("distributed")
    dask, home = [sys.executable, "-m", "dask"], tmp_path / "cluster"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    home.mkdir()
    announced = home / "scheduler.json"
    with ExitStack() as stack:
        command = [*dask, "scheduler", *local, "--port", "0", "--scheduler-file", announced]
        scheduler = stack.enter_context(started(command, cwd=home))
        wait_until(lambda: announced.exists() and announced.read_text().endswith("}"), scheduler)
        address = json.loads(announced.read_text())["address"]
        command = [*dask, "worker", address, *local, "--nthreads", "1", "--local-directory"]
        workers = {home / name: stack.enter_context(started([*command, home / name], cwd=home)) for name in "12"}
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=300)
        yield address, scheduler, workers


def test_a_dask_worker_is_lost(shelf, unbroken, cluster, tmp_path):
    address, _, workers = cluster
    out, moved = tmp_path / "out", shutil.copytree(shelf, tmp_path / "shelf")
    with started(dataset_command(moved, out, "--scheduler", address)) as run:
        wait_until(lambda: crops(out) >= 1, run)
        # From here on, only what was sent over the wire can be read.
        shutil.rmtree(moved)
        busy = next(worker for folder, worker in workers.items() if any(folder.glob("**/ingest-*/*")))
        os.killpg(busy.pid, signal.SIGKILL)
        assert crops(out) < 8
        assert run.wait(600) == 0
    assert public_files(out) == unbroken


def test_the_dask_scheduler_is_lost(shelf, unbroken, cluster, tmp_path):
    address, scheduler, _ = cluster
    out = tmp_path / "out"
    with started(dataset_command(shelf, out, "--scheduler", address), stderr=subprocess.PIPE, text=True) as run:
        wait_until(lambda: crops(out) >= 1, run)
        scheduler.kill()
        complaints = run.communicate(timeout=600)[1]
    assert run.returncode == 1 and "scheduler is gone" in complaints and "Traceback" not in complaints, complaints
    assert ran(dataset_command(shelf, out)).returncode == 0
    assert public_files(out) == unbroken


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:1", "127.0.0.1", "127.0.0.1:99999"])
def test_a_malformed_address_is_refused(shelf, tmp_path, address):
    pytest.importorskip("distributed")
    done = ran(dataset_command(shelf, tmp_path, "--scheduler", address))
    assert done.returncode == 2 and "takes an address" in done.stderr


def test_no_scheduler_answers(shelf, tmp_path):
    pytest.importorskip("distributed")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = ran(dataset_command(shelf, tmp_path, "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"))
    assert done.returncode == 2 and "no Dask scheduler answers" in done.stderr
