"""What the commands share: their options, progress, the password prompt and error reporting."""

import getpass
import glob
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from ingest.cli.terminal import printable
from ingest.documents.sources import Source, as_file
from ingest.errors import TESSERACT_REMEDY, IngestError, InputError, PasswordError, UsageError
from ingest.options import Options
from ingest.plugins import load_plugin, mistakes_explained
from solvers.verdict import DEFAULT_TIME_LIMIT

T = TypeVar("T")
Progress = Callable[[str, int, int], None]


def expanded(arguments: Sequence[T]) -> list[T | str]:
    """The shells of Windows leave wildcards to the program. They know only * and ?, which no name there has."""
    if sys.platform != "win32":
        return list(arguments)
    found = ((one, re.search("[*?]", str(one)) and glob.glob(str(one).replace("[", "[[]"))) for one in arguments)
    return [path for one, matches in found for path in (sorted(matches) if matches else [one])]


# The commands check their paths themselves, to name the cause and the remedy.
PATH = click.Path(readable=False, path_type=Path)
command = partial(click.command, context_settings={"help_option_names": ["-h", "--help"]})
# The arguments that name files.
inputs = partial(click.argument, nargs=-1, required=True, callback=lambda context, parameter, given: expanded(given))

json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
report_option = click.option("--report", type=PATH, metavar="OUT.html", help="Write a page to look at.")
pdf_option = click.option("--pdf", type=PATH, metavar="OUT.pdf", help="Write the pages with their solutions drawn in.")
plugin_option = click.option(
    "--plugin",
    "plugins",
    type=PATH,
    multiple=True,
    metavar="FILE.py",
    help="Run this file for its genres and variants. Repeatable.",
)
# By the fields of `Options`.
_READING_OPTIONS = {
    "genre": click.option("--genre", metavar="ID", help="The genre of pages that name none."),
    "genre_of": click.option(
        "--as",
        "genre_of",
        multiple=True,
        metavar="NUMBER=GENRE",
        help="Read that puzzle as that genre. p3.2 is the second grid of page 3. Repeatable.",
    ),
    "answers": click.option(
        "--answer",
        "answers",
        multiple=True,
        metavar="[NUMBER=]WORDS",
        help='How the key is taken, in place of the booklet\'s words: "the digits of the marked rows". Repeatable.',
    ),
    "pages": click.option("--pages", metavar="LIST", help="Only these pages, such as 1,4-6,9-."),
    "only": click.option("--only", multiple=True, metavar="NUMBER", help="Only that puzzle. Repeatable."),
    "password": click.option("--password", help="Of an encrypted PDF."),
    "jobs": click.option("--jobs", type=int, metavar="N", help="Worker processes. Default: one a core, up to 8."),
    "time_limit": click.option(
        "--time-limit", default=DEFAULT_TIME_LIMIT, show_default=True, metavar="SECONDS", help="For solving one puzzle."
    ),
    "debug_dir": click.option(
        "--debug", "debug_dir", type=PATH, metavar="DIR", help="Write pictures of what was detected."
    ),
}


def reading_options(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Those that are named or else all, and --plugin. The command passes their values on to `options_of`."""
    chosen = [*(_READING_OPTIONS[name] for name in names or _READING_OPTIONS), plugin_option]
    return lambda function: reduce(lambda decorated, option: option(decorated), reversed(chosen), function)


def options_of(
    plugins: Sequence[Path], genre_of: Sequence[str] = (), answers: Sequence[str] = (), **others: Any
) -> Options:
    load_plugins(plugins)
    return Options(genre_of=parse_genre_of(genre_of), answers=parse_answers(answers), **others)


def load_plugins(paths: Sequence[Path]) -> None:
    for path in paths:
        load_plugin(path)


def complain(message: object) -> None:
    print(f"ingest: {printable(str(message))}", file=sys.stderr)


@contextmanager
def fatal_errors() -> Iterator[None]:
    try:
        with mistakes_explained():
            yield
    except IngestError as error:
        complain(error)
        sys.exit(error.exit_code)


def parse_genre_of(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if not all(pair.partition("=")):
            raise UsageError(f"--as takes NUMBER=GENRE, such as 5=tapa or p3.2=tapa, not {pair!r}")
    return {number.strip().rstrip("."): genre.strip() for number, _, genre in (pair.partition("=") for pair in pairs)}


def parse_answers(stated: Sequence[str]) -> dict[str, str]:
    numbered = ((words, re.fullmatch(r"(?s)([A-Zp]?[0-9][0-9.-]*)=(.*)", words)) for words in stated)
    return dict((match[1].rstrip("."), match[2]) if match else ("", words) for words, match in numbered)


def note_missing_tesseract() -> None:
    from vision.text import ocr

    if not ocr.is_available():
        complain(f"tesseract is missing, so the text of scans and of outlined fonts is not read; {TESSERACT_REMEDY}")


def opened(argument: str) -> AbstractContextManager[Source]:
    if argument != "-":
        return as_file(argument)
    if not sys.stdin or sys.stdin.isatty():
        raise InputError("nothing is piped in; write it like `ingest - < round.pdf`, or name a file")
    return as_file(sys.stdin.buffer)


def with_prompt(work: Callable[[Path, Options, Progress], T], path: Path, options: Options) -> T:
    """Do `work` on a file, showing its progress and asking for a password, where there is a terminal."""
    for _ in range(3 if sys.stdin and sys.stdin.isatty() else 0):
        try:
            with _progress(path) as progress:
                return work(path, options, progress)
        except PasswordError:
            try:
                options = replace(options, password=getpass.getpass(f"Password for {printable(path.name)}: "))
            except EOFError:
                break
    with _progress(path) as progress:
        return work(path, options, progress)


def print_beside_progress(text: str) -> None:
    """The bar gives up its line, and is drawn on the next one at its next step."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.control import Control
        from rich.segment import ControlType

        Console(stderr=True).control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
    print(text, flush=True)


@contextmanager
def _progress(path: Path) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn(), bars.MofNCompleteColumn()
    # No refresh thread: the workers are forked while this is shown.
    with bars.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as shown:
        task = shown.add_task(printable(path.name), total=None)
        yield lambda stage, done, total: shown.update(
            task, description=f"{printable(path.name)}: {stage}", completed=done, total=total, refresh=True
        )
