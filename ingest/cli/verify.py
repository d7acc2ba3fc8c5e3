"""`ingest verify FILE...`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from ingest.api import verify_with
from ingest.cli import common
from ingest.cli.solve import run_files
from ingest.cli.terminal import Listing, declined, drawn
from ingest.errors import UsageError
from ingest.options import Options
from ingest.outputs import remarks
from ingest.outputs.writing import require_writable
from ingest.results import Entry, Result
from ingest.verifying.key_file import read_keys


@common.command(
    epilog="Exit codes: 0 everything was checked and is sound; 1 a fault, an unfinished sheet, or something that "
    "could not be checked; 2 wrong usage; 3 a file cannot be opened; 4 a needed program is missing."
)
@common.inputs("files", metavar="FILE...", help="PDFs or pictures. - is standard input.")
@click.option("--keys", type=common.PATH, metavar="FILE", help="Official keys: a number and a key on each line.")
@click.option("--blank", type=common.PATH, metavar="FILE", help="The clean booklet, for a sheet filled in by hand.")
@common.json_option
@common.report_option
@common.pdf_option
@common.reading_options()
def verify(
    files: list[str],
    keys: Path | None,
    blank: Path | None,
    as_json: bool,
    report: Path | None,
    pdf: Path | None,
    **reading: Any,
) -> None:
    """Check a booklet before it goes out, or a sheet that is filled in by hand.

    Every puzzle must have one solution, and the example answers, printed solutions, numbers and points must be right.
    """
    with common.fatal_errors():
        options = common.options_of(**reading)
        if keys and len(files) > 1:
            raise UsageError("--keys lists the keys of one booklet; name one file")
        require_writable({"--report": report, "--pdf": pdf}, [*map(Path, files), keys, blank])
        official = read_keys(keys) if keys else None

    def work(path: Path, options: Options, progress: common.Progress, announce: object) -> Result:
        return verify_with(path, options, progress, official, blank)

    run_files(files, options, work, lambda result: result.sound, None if as_json else _Findings, report, pdf)


class _Findings(Listing):
    def finish(self, result: Result) -> None:
        unread = [entry for entry in result.puzzles if remarks.is_declined(entry)]
        rest = replace(result, puzzles=tuple(entry for entry in result.puzzles if not remarks.is_declined(entry)))
        faults = list(_listed(rest, remarks.faults, _both_solutions))
        unchecked = [*_listed(rest, remarks.open_points, lambda entry: []), *declined(unread), *[""] * bool(unread)]
        sheets = [f"  {_place(entry)}: {entry.sheet}" for entry in result.puzzles if entry.sheet]
        sections = {"Faults:": faults, "Filled in by hand:": sheets, "Could not be checked:": unchecked}
        lines = [line for heading, items in sections.items() if items for line in (heading, *items)]
        self._print([*lines, f"{remarks.tally(result)}. {_totals(result)}"])


def _totals(result: Result) -> str:
    parts: list[Result | Entry] = [result, *result.puzzles]
    count, left = (sum(len(messages(part)) for part in parts) for messages in (remarks.faults, remarks.open_points))
    if count:
        return f"{count} fault{'s' * (count > 1)} found; {left or 'nothing'} left unchecked."
    if not result.puzzles:
        return "Check --pages and --only; --debug DIR shows what was detected."
    if not any(entry.checked for entry in result.puzzles):
        return "No puzzle could be checked."
    return f"No fault found{' in what was checked' * bool(left)}; {left or 'nothing'} left unchecked."


def _place(entry: Entry) -> str:
    return f"{remarks.name_of(entry)}, page {entry.page}"


def _listed(
    result: Result, messages: Callable[[Entry | Result], list[str]], details: Callable[[Entry], list[str]]
) -> Iterator[str]:
    yield from (f"  {message}" for message in messages(result))
    for entry in filter(messages, result.puzzles):
        yield from (f"  {_place(entry)}: {message}" for message in messages(entry))
        yield from details(entry)


def _both_solutions(entry: Entry) -> list[str]:
    if not (entry.solution and entry.other_solution):
        return []
    first, second = drawn(entry.solution), drawn(entry.other_solution)
    return [f"    {left:<{max(map(len, first))}}    {right}" for left, right in zip(first, second)]
