"""Time `ingest` on booklets beside plain OCR of the same pages: `python -m benchmarks.speed FILE...`."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def seconds(*call: str | Path, **environment: str) -> float:
    started = time.perf_counter()
    subprocess.run(call, capture_output=True, env=os.environ | environment)
    return time.perf_counter() - started


def ocr_seconds(path: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        rendering = seconds("pdftoppm", "-r", "300", path, Path(folder) / "page")
        return rendering + sum(
            seconds("tesseract", page, "stdout", OMP_THREAD_LIMIT="1") for page in Path(folder).iterdir()
        )


def main(paths: list[str]) -> None:
    ours = [seconds(sys.executable, "-m", "ingest", path) for path in paths]
    print(f"peak memory of any process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")
    for path, taken in zip(paths, ours):
        theirs = ocr_seconds(path)
        print(f"{Path(path).name}: ingest {taken:.1f} s, plain OCR {theirs:.1f} s, ratio {taken / theirs:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
