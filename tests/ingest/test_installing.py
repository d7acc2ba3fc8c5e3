"""Installed outside the checkout, the command still works."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_solves_a_booklet(booklet, tmp_path, source):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
        package = next(tmp_path.glob("*.whl"))
    subprocess.run(
        [*pip, "install", "--no-deps", "--no-build-isolation", "--target", tmp_path / "site", package], check=True
    )
    # Without the site module, the checkout's editable install is out of reach.
    paths = f"{tmp_path / 'site'}:{sysconfig.get_path('purelib')}"
    call = [sys.executable, "-S", tmp_path / "site/bin/ingest", booklet[0]]
    done = subprocess.run(call, cwd=tmp_path, env={"PYTHONPATH": paths}, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "4 of 4 solved.")
