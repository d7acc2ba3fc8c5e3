"""Time `ingest` on booklets beside plain OCR of the same pages: `python -m benchmarks.speed FILE...`."""

import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

INGEST = (sys.executable, "-m", "ingest")
# The median of so many runs counts.
RUNS = 3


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


def listing_seconds(path: str) -> tuple[float, float]:
    """Until the first key of a competition puzzle is printed, and until the process ends."""
    started = time.perf_counter()
    with subprocess.Popen([*INGEST, path], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        keys = [time.perf_counter() for line in process.stdout or () if " unique " in line and "(example)" not in line]
    return min(keys, default=math.inf) - started, time.perf_counter() - started


def main(paths: list[str]) -> None:
    for path in paths:
        first, listing = map(median, zip(*(listing_seconds(path) for _ in range(RUNS))))
        whole, theirs = median(seconds(*INGEST, "--json", path) for _ in range(RUNS)), ocr_seconds(path)
        print(
            f"{path}: plain OCR {theirs:.1f} s; ingest {listing:.1f} s, ratio {listing / theirs:.3f}, "
            f"first key after {first:.1f} s; with --json {whole:.1f} s, ratio {whole / theirs:.3f}"
        )
    print(f"peak memory of any process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
