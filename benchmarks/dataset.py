"""Builds datasets from shelves of light pages, to see how CPU time and peak memory grow with their number."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pymupdf

from samples.booklet import Section, Style, typeset
from samples.stock import stock


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=int, default=[200, 2000], help="default: 200 2000")
    parser.add_argument("--booklet", type=int, default=20, metavar="N", help="pages in one file (default: 20)")
    options = parser.parse_args()
    print("| pages | files | records | CPU s | CPU ms a page | peak MB |\n" + "|---" * 6 + "|", flush=True)
    for pages in options.pages:
        with tempfile.TemporaryDirectory() as folder:
            shelf, out = Path(folder, "shelf"), Path(folder, "dataset")
            files = _fill(shelf, pages, options.booklet)
            seconds, megabytes = _cost([sys.executable, "-m", "ingest", "dataset", shelf, "--out", out, "--jobs", "1"])
            records = (out / "metadata.jsonl").read_bytes().count(b"\n")
        figures = f"{seconds:.0f} | {1000 * seconds / pages:.0f} | {megabytes:.0f}"
        print(f"| {pages} | {files} | {records} | {figures} |", flush=True)


def _fill(shelf: Path, pages: int, length: int) -> int:
    """Every page has the same small Sudoku under its heading and rules. Each is read and solved all the same."""
    shelf.mkdir()
    sample = typeset([Section("sudoku", None, stock("sudoku")[:1])], Style.house())
    page = pymupdf.open(stream=sample.pdf)
    # The blank rest of the sheet is cut off.
    page[0].set_cropbox((0, 0, page[0].rect.width, (sample.printed[0].box[3] + 0.06) * page[0].rect.height))
    starts = range(0, pages, length)
    for start in starts:
        booklet = pymupdf.open()
        for _ in range(min(length, pages - start)):
            booklet.insert_pdf(page, to_page=0, final=False)
        booklet.set_metadata({"title": f"From page {start}"})
        booklet.save(shelf / f"{start:05}.pdf")
    return len(starts)


def _cost(command: list[str | Path]) -> tuple[float, float]:
    """The CPU seconds of all its processes, and the peak resident megabytes of the largest."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the run failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    main()
