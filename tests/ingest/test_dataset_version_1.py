"""Every release opens the files in fixtures/version-1, which were made from our own samples. Never write them anew."""

import json
import shutil
from pathlib import Path

import pytest

import ingest
from tests.fixtures.shelves import built, lines, shelve

FROZEN = Path(__file__).parents[1] / "fixtures" / "version-1"


def outcomes(entries):
    return [(entry["genre"], entry["status"], entry["solution"], entry["answer"]) for entry in entries]


def solved_again(path):
    return json.loads(ingest.read(path, jobs=1).to_json())["puzzles"]


def test_the_puzzle_file_is_solved_as_it_was():
    stored = json.loads((FROZEN / "puzzles.json").read_text())["puzzles"]
    assert outcomes(solved_again(FROZEN / "puzzles.json")) == outcomes(stored)


def test_the_dataset_is_solved_as_it_was():
    assert outcomes(solved_again(FROZEN / "dataset")) == outcomes(lines(FROZEN / "dataset"))


def test_the_dataset_takes_a_further_booklet(tmp_path):
    out, before = shutil.copytree(FROZEN / "dataset", tmp_path / "out"), lines(FROZEN / "dataset")
    built([shelve(tmp_path / "third", new=("hitori",))], out)
    *kept, added = lines(out)
    assert all(now.items() >= then.items() for now, then in zip(kept, before, strict=True))
    assert added["genre"] == "hitori" and not list(out.glob("*.edited-*"))


def test_the_parquet_file_holds_the_same_records():
    parquet = pytest.importorskip("pyarrow.parquet")
    assert parquet.read_table(FROZEN / "dataset" / "puzzles.parquet").to_pylist() == lines(FROZEN / "dataset")
