"""`ingest FILE...`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from ingest import __version__
from ingest.api import read_with
from ingest.cli import common, give_up_printing
from ingest.cli.terminal import Listing
from ingest.documents import open_document
from ingest.errors import IngestError, InputError, MissingProgramError, UsageError
from ingest.options import Options
from ingest.outputs.writing import require_writable, write_whole
from ingest.results import Entry, Result


@common.command(
    epilog="Exit codes: 0 every puzzle solved; 1 some not, or none found; 2 wrong usage; "
    "3 a file cannot be opened; 4 a needed program is missing."
)
@common.inputs("files", metavar="FILE...", help="PDFs, pictures, links, or the output of --json. - is standard input.")
@common.json_option
@click.option("--show", is_flag=True, help="Draw every solved grid.")
@common.report_option
@common.pdf_option
@common.reading_options()
@click.version_option(__version__, message="ingest %(version)s", help="Print the version.")
def solve(files: list[str], as_json: bool, show: bool, report: Path | None, pdf: Path | None, **reading: Any) -> None:
    """Read logic-puzzle booklets, solve every grid, and print the answer keys.

    \b
    ingest review   shows what was read in a browser, and lets you correct it
    ingest verify   checks a booklet for faults, or a sheet filled in by hand
    ingest dataset  turns many booklets into a data set
    ingest genres   lists the supported genres
    """
    with common.fatal_errors():
        options = common.options_of(**reading, is_complete=bool(as_json or report or pdf))
        require_writable({"--report": report, "--pdf": pdf}, map(Path, files))
    listing = None if as_json else partial(Listing, show_all=show)
    run_files(files, options, read_with, lambda result: result.solved, listing, report, pdf)


def run_files(
    files: list[str],
    options: Options,
    work: Callable[[Path, Options, common.Progress, Callable[[Entry], None] | None], Result],
    is_success: Callable[[Result], bool],
    listing: Callable[[str, Callable[[str], None]], Listing] | None,
    report: Path | None,
    pdf: Path | None,
) -> None:
    """Print each file's result, as JSON unless there is a `listing`, then write the outputs and exit."""
    codes: list[int] = []
    results: list[tuple[Result, str | None]] = []

    def say(text: str) -> None:
        try:
            common.print_beside_progress(text)
        except OSError as error:
            give_up_printing(error)
            codes.append(1)
            # The files that were asked for are still worth writing.
            if not (report or pdf):
                sys.exit(1)

    def read(shown: Listing | None, path: Path, options: Options, progress: common.Progress) -> tuple[Result, Options]:
        return work(path, options, progress, shown.announce if shown else None), options

    # The copy of standard input must last until the outputs have drawn on it.
    with ExitStack() as copies:
        for index, argument in enumerate(files):
            shown, name, used = None, argument, options
            try:
                name, path = copies.enter_context(common.opened(argument))
                if listing and index:
                    say("")
                shown = listing(name, say) if listing else None
                result, used = common.with_prompt(partial(read, shown), path, options)
                codes.append(0 if is_success(result) else 1)
            except IngestError as error:
                common.complain(f"{argument}: {error}")
                result = Result(source=name, error=str(error))
                codes.append(error.exit_code)
            if report or pdf:
                results.append((result, used.password))
            result = replace(result, source=name)
            if not listing:
                say(result.to_json())
            elif shown and not result.error:
                shown.finish(result)
            for warning in result.warnings:
                common.complain(f"{name}: {warning}")
        if min(codes) <= 1 and MissingProgramError.exit_code not in codes:
            common.note_missing_tesseract()
        # With nothing to show, an earlier output is worth more than an empty one.
        if any(not result.error for result, _ in results):
            with common.fatal_errors():
                codes.append(_write_outputs(results, report, pdf))
    sys.exit(max(codes))


def _write_outputs(results: list[tuple[Result, str | None]], report: Path | None, pdf: Path | None) -> int:
    """Gives the exit code. A report can do without a file's pages, and a solution booklet cannot."""
    # Imported late, so that `ingest --help` does not wait for OpenCV.
    from ingest.outputs.booklets import by_booklet
    from ingest.outputs.report import report_html
    from ingest.outputs.solution_pdf import solution_pdf

    parts, is_whole = [], True
    for result, password in results:
        for part, lack in by_booklet(result):
            unlocked = password
            if not lack and part.source != result.source:
                try:
                    unlocked = common.with_prompt(_password_of, Path(part.source), Options(password=password))
                except InputError as error:
                    part, lack = replace(part, source=result.source), f"{part.source} cannot be opened: {error}"
            if lack:
                common.complain(f"{result.source}: its pages are left out, because {lack}")
                is_whole = False
            parts.append((part, unlocked))
    if report:
        write_whole(report, report_html(parts))
    if pdf:
        if not (booklet := solution_pdf(parts)):
            raise UsageError(f"{pdf} is not written, because --pdf draws on a booklet's pages and there are none")
        write_whole(pdf, booklet)
    return UsageError.exit_code if pdf and not is_whole else 0


def _password_of(path: Path, options: Options, progress: common.Progress) -> str | None:
    open_document(path, options.password)
    return options.password
