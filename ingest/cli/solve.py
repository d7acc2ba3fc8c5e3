"""`ingest FILE...`."""

from typing import Annotated

import typer

from ingest import __version__
from ingest.api import read_with
from ingest.cli import common
from ingest.cli.terminal import describe
from ingest.errors import IngestError, MissingProgramError
from ingest.options import Options
from ingest.results import Result
from solvers.verdict import DEFAULT_TIME_LIMIT

app = common.new_app()


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"ingest {__version__}")
        raise typer.Exit


@app.command(
    epilog="Exit codes: 0 every puzzle solved; 1 some not, or none found; 2 wrong usage; 3 a file cannot be opened; 4 a needed program is missing."
)
def solve(
    files: common.Files,
    as_json: common.Json = False,
    show: Annotated[bool, typer.Option("--show", help="Draw every solved grid.")] = False,
    genre: common.GenreId = None,
    genre_of: common.GenreOf = None,
    pages: common.Pages = None,
    only: common.Only = None,
    password: common.Password = None,
    jobs: common.Jobs = None,
    time_limit: common.TimeLimit = DEFAULT_TIME_LIMIT,
    debug: common.Debug = None,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Read logic-puzzle booklets, solve every grid, and print the answer keys.

    `ingest genres` lists the supported genres.
    """
    with common.fatal_errors():
        options = Options(
            genre, common.parse_genre_of(genre_of), pages, tuple(only or ()), password, jobs, time_limit, debug
        )
    codes = []
    for index, path in enumerate(files):
        try:
            result = common.with_prompt(read_with, path, options)
            codes.append(0 if result.solved else 1)
        except IngestError as error:
            common.complain(f"{path}: {error}")
            result = Result(source=str(path), error=str(error))
            codes.append(error.exit_code)
        if as_json:
            print(result.to_json(), flush=True)
        elif not result.error:
            print(("\n" if index else "") + describe(result, show), flush=True)
    if min(codes) <= 1 and MissingProgramError.exit_code not in codes:
        common.note_missing_tesseract()
    raise typer.Exit(max(codes))
