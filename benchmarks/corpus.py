"""Solves and proves the published puzzles of the corpus. Fails if a verdict contradicts a published solution."""

import sys
from pathlib import Path

from benchmarks.records import DEFAULT_FOLDER, GENRES, case_of, records
from benchmarks.timing import chosen_genres, parser_for, report


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--corpus", type=Path, default=DEFAULT_FOLDER, help="the folder of .jsonl files")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every N-th puzzle")
    options = parser.parse_args()
    if not options.corpus.is_dir():
        parser.error(f"there is no corpus in {options.corpus}")
    groups = (
        (genre, [case_of(genre, record) for record in list(records(genre, options.corpus))[:: options.every]])
        for genre in chosen_genres(parser, options.genres, GENRES)
    )
    return int(any(run.outcome == "WRONG" for run in report(groups, options.time_limit)))


if __name__ == "__main__":
    sys.exit(main())
