"""What a dataset holds, and what a second run does to it."""

import hashlib
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import ingest
from ingest.dataset import publishing, tasks
from ingest.dataset.folder import open_folder
from ingest.running.desk import Desk
from solvers import puzzle_to_json
from tests.fixtures.shelves import booklet, built, dataset_command, lines, public_files, ran, shelve


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    top = tmp_path_factory.mktemp("original")
    shelve(top / "shelf", one=("sudoku", "unknown"))
    shelve(top / "shelf" / "deeper", two=("sudoku",))
    (top / "shelf" / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    (top / "shelf" / "notes.txt").write_text("not a booklet")
    built([top / "shelf"], top / "out")
    return top


@pytest.fixture
def copy(original, tmp_path):
    """A shelf and its dataset, both moved since it was built."""
    shutil.copytree(original, tmp_path, dirs_exist_ok=True)
    return tmp_path / "shelf", tmp_path / "out"


def test_a_record_says_where_its_puzzle_is_from_and_how_it_comes_out(original):
    record, printed = lines(original / "out")[1], booklet("sudoku", "unknown", title="one").printed[0]
    assert (record["format"], record["ingest_version"]) == (1, ingest.__version__)
    assert (record["source"], record["page"], record["number"], record["title"]) == ("shelf/one.pdf", 1, "1", "Sudoku")
    assert record["source_sha256"] == hashlib.sha256((original / "shelf" / "one.pdf").read_bytes()).hexdigest()
    assert record["box"] == pytest.approx(printed.box, abs=0.01)
    assert json.loads(record["puzzle"]) == puzzle_to_json(printed.puzzle)
    assert (record["status"], record["answer"]) == ("unique", printed.answer)
    assert tuple(map(tuple, record["solution"])) == printed.solution
    assert record["penpa_link"] and record["puzzlink_link"]


def test_an_unsupported_grid_is_kept_with_its_crop(original):
    record = lines(original / "out")[2]
    assert (record["status"], record["puzzle"], record["title"]) == ("unsupported", None, "Pebble Parade")
    with Image.open(original / "out" / record["file_name"]) as crop:
        assert crop.format == "PNG" and min(crop.size) >= 40 * record["size"][0]
        assert crop.getextrema()[0] < 64


def test_an_unsupported_grid_has_its_drawing_and_a_link(original):
    record, entry = lines(original / "out")[2], ingest.read(original / "out", jobs=1).puzzles[2]
    drawing = json.loads(record["drawing"])
    assert drawing["size"] == record["size"] and drawing["explained"] == record["explained"] > 0.9
    assert len(entry.drawing.marks) == len(drawing["marks"]) > 0
    assert entry.links == {"penpa": record["penpa_link"]}


def test_the_later_of_two_equal_puzzles_is_marked(original):
    records = lines(original / "out")
    assert [record["duplicate_of"] for record in records] == [None, records[0]["id"], None]


def test_the_card_counts_by_genre_and_status(original):
    card = (original / "out" / "README.md").read_text()
    assert "| sudoku | 2 | 0 | 0 | 0 | 0 | 0 | 2 |" in card and "| all | 2 | 0 | 0 | 0 | 0 | 1 | 3 |" in card
    assert all(row in card for row in ("| solved | 2 |", "| only digitised | 1 |", "| neither | 0 |"))
    assert "by hand" not in card
    assert "remain their authors'" in card


def test_parquet_has_the_same_records(original):
    parquet = pytest.importorskip("pyarrow.parquet")
    assert parquet.read_table(original / "out" / "puzzles.parquet").to_pylist() == lines(original / "out")


def test_without_pyarrow_no_stale_parquet_is_left(copy, monkeypatch):
    shelf, out = copy
    monkeypatch.setattr(publishing, "find_spec", lambda name: None)
    notes = []
    built([shelf], out, notify=notes.append)
    assert not list(out.glob("puzzles.parquet*")) and "pip install pyarrow" in notes[-1]


def test_a_bad_file_is_logged_until_it_is_gone(copy):
    shelf, out = copy
    (skipped,) = lines(out, "skipped.jsonl")
    assert skipped["source"] == "shelf/broken.pdf" and "damaged" in skipped["message"]
    (shelf / "broken.pdf").unlink()
    shutil.copy(shelf / "one.pdf", shelf / "copy.pdf")
    assert built([shelf], out).booklets_read == 0
    assert lines(out, "skipped.jsonl") == []


def test_a_second_run_reads_nothing_and_changes_nothing(original, copy):
    shelf, out = copy
    assert built([shelf], out).booklets_read == 0
    assert public_files(out) == public_files(original / "out")


def test_adding_a_booklet_reads_only_that_one_and_keeps_the_others(copy, tmp_path):
    _, out = copy
    before, totals = lines(out), set()
    added = shelve(tmp_path / "top", new=("hitori",))
    assert built([added], out, lambda done, total: totals.add(total)).booklets_read == 1
    assert totals == {1} and lines(out)[:3] == before and lines(out)[3]["genre"] == "hitori"


def test_an_interrupted_run_keeps_its_finished_sections(original, tmp_path):
    def interrupt(done, total):
        if len(list(tmp_path.glob("images/*"))) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built([original / "shelf"], tmp_path, interrupt)
    with pytest.raises(ingest.InputError, match="not finished"):
        ingest.read(tmp_path)
    first = tmp_path / lines(original / "out")[0]["file_name"]
    inode = first.stat().st_ino
    built([original / "shelf"], tmp_path)
    assert first.stat().st_ino == inode
    assert public_files(tmp_path) == public_files(original / "out")


def test_a_grid_whose_worker_died_is_kept_and_tried_again(tmp_path, monkeypatch):
    shelf, out, work = shelve(tmp_path / "shelf", one=("sudoku",)), tmp_path / "out", tasks.Clerk.__call__
    with monkeypatch.context() as patch:
        patch.setattr(
            tasks.Clerk, "__call__", lambda c, task: os._exit(1) if task.step is Desk.examine else work(c, task)
        )
        built([shelf], out)
    (record,) = lines(out)
    assert record["status"] == "unreadable" and (out / record["file_name"]).exists()
    built([shelf], out)
    assert [(again["id"], again["status"]) for again in lines(out)] == [(record["id"], "unique")]


def test_a_lost_crop_is_made_again(original, copy):
    shelf, out = copy
    (out / lines(out)[0]["file_name"]).unlink()
    assert built([shelf], out).booklets_read == 1
    assert public_files(out) == public_files(original / "out")


def test_naming_a_genre_reads_again_and_is_remembered(copy):
    shelf, out = copy
    assert built([shelf / "deeper"], out, genre="sudoku").booklets_read == 1
    assert lines(out)[0]["genre_from"] == "option"
    assert built([shelf], out).booklets_read == 0


def test_what_others_wrote_is_never_lost(copy):
    shelf, out = copy
    theirs = {"README.md": b"my card", "metadata.jsonl": b"my records", "images/mine.png": b"mine", "notes": b"notes"}
    for name, content in theirs.items():
        (out / name).write_bytes(content)
    built([shelf], out)
    assert set(theirs.values()) <= set(public_files(out).values()) and len(lines(out)) == 3


@pytest.mark.parametrize("name", ["README.md", "metadata.jsonl", "images"])
def test_a_folder_with_somebody_elses_dataset_is_refused(original, tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(ingest.UsageError, match="new folder"):
        built([original / "shelf"], tmp_path)
    assert os.listdir(tmp_path) == [name]


def test_a_dataset_on_its_own_shelf_is_not_read_as_booklets(copy):
    shelf, out = copy
    assert built([shelf], out.rename(shelf / "out")).booklets_read == 0


def test_a_second_run_at_the_same_time_is_refused(original, copy):
    shelf, out = copy
    with open_folder(out, print):
        second = ran(dataset_command(shelf, out))
    assert second.returncode == 3 and "another run" in second.stderr
    assert public_files(out) == public_files(original / "out")


def test_a_later_or_damaged_ledger_is_refused(copy):
    shelf, out = copy
    ledger = out / ".ingest" / "ledger.sqlite"
    with closing(sqlite3.connect(ledger)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(ingest.InputError, match="upgrade"):
        built([shelf], out)
    ledger.write_bytes(b"rubbish" * 100)
    with pytest.raises(ingest.InputError, match="damaged"):
        built([shelf], out)


def test_a_file_name_stays_text(copy):
    shelf, out = copy
    (shelf / os.fsdecode(b"\x1b[2J<b>|\xff.pdf")).write_bytes(b"")
    done = ran(dataset_command(shelf, out))
    assert done.returncode == 1 and "\x1b" not in done.stderr and "empty" in done.stderr
    assert lines(out, "skipped.jsonl")[0]["source"] == "shelf/\x1b[2J<b>|?.pdf"


def test_a_dataset_is_solved_again_from_its_puzzles(copy):
    _, out = copy
    records = lines(out)
    emptied = json.loads(records[0]["puzzle"]) | {"givens": [". . . ."] * 4}
    records[0]["puzzle"] = json.dumps(emptied)
    (out / "metadata.jsonl").write_text("\n".join(map(json.dumps, records)))
    entries = ingest.read(out, jobs=1).puzzles
    assert [entry.status for entry in entries] == ["multiple", "unique", "unsupported"]
    assert entries[1].answer == records[1]["answer"] and entries[1].links["penpa"] == records[1]["penpa_link"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"format": 2}, "upgrade"), ({"page": "one"}, "line 1.*page"), ({"puzzle": "{"}, "`puzzle` or `key` in line 1")],
)
def test_a_bad_record_is_named(original, tmp_path, change, complaint):
    (tmp_path / "metadata.jsonl").write_text(json.dumps(lines(original / "out")[0] | change))
    with pytest.raises(ingest.InputError, match=complaint):
        ingest.read(tmp_path)


def test_a_folder_of_booklets_is_no_dataset(original):
    with pytest.raises(ingest.InputError, match="ingest dataset"):
        ingest.read(original / "shelf")


@pytest.mark.slow
def test_datasets_knows_a_column_that_is_empty_in_the_first_ten_megabytes(copy, tmp_path, datasets):
    _, out = copy
    solved, _, unsupported = lines(out)
    solved["mended"] = [{"place": "R1C2", "cells": [[0, 1]], "first": "1", "now": "4"}]
    records = [unsupported | {"rules": "long " * 2000}] * 1200 + [solved]
    (out / "metadata.jsonl").write_text("\n".join(map(json.dumps, records)))
    last = datasets.load_dataset(str(out), split="train", cache_dir=str(tmp_path / "cache"))[-1]
    assert (last["mended"], last["solution"]) == (solved["mended"], solved["solution"])


@pytest.mark.slow
def test_the_manual_s_snippet_works_when_the_first_record_has_no_puzzle(copy, tmp_path, datasets, monkeypatch):
    _, out = copy
    solved, _, unsupported = lines(out)
    (out / "metadata.jsonl").write_text("\n".join(map(json.dumps, [unsupported, solved])))
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    snippet = (Path(__file__).parents[2] / "docs/dataset.md").read_text("utf-8").split("```python")[1].split("```")[0]
    exec(snippet.replace('"puzzles"', repr(str(out))), names := {})
    assert names["typed"][0]["genre"] == solved["genre"]


@pytest.mark.slow
@pytest.mark.parametrize("builder", ["imagefolder", None])
def test_the_datasets_library_loads_it(copy, tmp_path, datasets, builder):
    shelf, out = copy
    built([shelve(shelf, more=("tapa", "magnets", "masyu"))], out)
    place = {"path": builder, "data_dir": str(out)} if builder else {"path": str(out)}
    rows = datasets.load_dataset(**place, split="train", cache_dir=str(tmp_path / "cache"))
    assert len(rows) == 6
    for row, record in zip(rows, lines(out)):
        with Image.open(out / record.pop("file_name")) as crop:
            assert row.pop("image").size == crop.size
        assert row == record
