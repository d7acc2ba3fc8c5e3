"""Measures `ingest verify` on planted faults and on real booklets. Fails below the targets."""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import ingest
from benchmarks.boards import FOLDER
from ingest.results import Entry, Finding, Result
from samples.faults import KINDS, faulty_trial
from solvers.genres import genre_ids


def findings(result: Result) -> list[Finding]:
    return [finding for part in _parts(result) for finding in part.findings or ()]


def _parts(result: Result) -> list[Result | Entry]:
    return [result, *result.puzzles]


def planted(options: argparse.Namespace) -> bool:
    found: Counter[str] = Counter()
    trials = false = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "trial.pdf"
        for kind in options.kinds:
            for genre in options.genres:
                # Every trial has a style of its own.
                seed = options.seed + len(KINDS) * genre_ids().index(genre) + KINDS.index(kind)
                path.write_bytes(faulty_trial(genre, kind, seed).pdf)
                result = ingest.verify(path, jobs=options.jobs)
                wrong = [finding.message for finding in findings(result) if finding.kind != kind]
                is_found = any(finding.kind == kind for finding in findings(result))
                trials, false = trials + 1, false + len(wrong)
                found[kind] += is_found
                if wrong or not is_found:
                    reasons = [reason for part in _parts(result) for reason in part.unchecked or ()]
                    print("FALSE" if wrong else "missed", genre, kind, f"seed {seed}:", wrong or reasons, flush=True)
    for kind in options.kinds:
        print(f"{kind}: {found[kind]} of {len(options.genres)}")
    print(f"found {found.total()} of {trials} ({found.total() / trials:.1%}), {false} false findings")
    return found.total() >= 0.98 * trials and not false


def replica(options: argparse.Namespace) -> bool:
    """The only true fault is Poland's "24-25." over three puzzles."""
    verdicts = []
    for path in sorted((options.booklets / "replica").glob("*.pdf")):
        result = ingest.verify(path, jobs=options.jobs)
        expected = ["numbering"] if path.name.startswith("poland") else []
        verdicts.append([finding.kind for finding in findings(result)] == expected)
        print(path.name, [finding.message for finding in findings(result)], flush=True)
        for part in _parts(result):
            for reason in part.unchecked or ():
                print("  not checked:", getattr(part, "number", ""), reason)
    return bool(verdicts) and all(verdicts)


def examples(options: argparse.Namespace) -> bool:
    """Of the labelled examples, which are all sound, the share whose printed solution was read and checked."""
    checked = total = false = 0
    for name, truth, result in _real_booklets(options):
        labelled = Counter((one["page"], one["genre"]) for one in truth)
        for part in _parts(result):
            is_labelled = (getattr(part, "page", None), getattr(part, "genre", None)) in labelled
            for finding in part.findings or ():
                false += is_labelled and finding.kind == "solution-mismatch"
                print("finding", name, getattr(part, "page", ""), finding.kind, finding.message, flush=True)
        for (page, genre), count in labelled.items():
            entries = [entry for entry in result.puzzles if (entry.page, entry.genre) == (page, genre)]
            passed = min(sum("solution" in (entry.checked or ()) for entry in entries), count)
            checked, total = checked + passed, total + count
            if passed < count:
                print("not checked", name, page, genre, [entry.unchecked for entry in entries], flush=True)
    print(f"checked {checked} of {total} printed solutions, {false} false solution-mismatch")
    return total > 0 and checked >= 0.9 * total and not false


def _real_booklets(options: argparse.Namespace) -> Iterator[tuple[str, list[dict], Result]]:
    for folder in ("gp-examples", "wpc"):
        for path in sorted((options.booklets / folder).glob("*.truth.json")):
            truth = json.loads(path.read_text(encoding="utf-8"))
            genre = dict([truth["args"]])["--genre"] if truth.get("args") else None
            labelled = ",".join(sorted({str(puzzle["page"]) for puzzle in truth["puzzles"]}))
            pages = labelled if options.labelled_pages else None
            result = ingest.verify(path.with_name(truth["file"]), genre=genre, pages=pages, jobs=options.jobs)
            yield truth["file"], truth["puzzles"], result


def main() -> int:
    suites = {"planted": planted, "replica": replica, "examples": examples}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=suites)
    # Faults can be planted in all of the oldest genres, which are those with stored boards.
    oldest = sorted(path.stem for path in FOLDER.glob("*.json"))
    parser.add_argument("--genres", nargs="+", choices=genre_ids(), default=oldest, metavar="ID")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--booklets", type=Path, default=Path("../shared/booklets"))
    parser.add_argument("--labelled-pages", action="store_true", help="skip the pages that have no labelled example")
    options = parser.parse_args()
    if options.suite != "planted" and not options.booklets.is_dir():
        parser.error(f"there are no booklets in {options.booklets}")
    return 0 if suites[options.suite](options) else 1


if __name__ == "__main__":
    sys.exit(main())
