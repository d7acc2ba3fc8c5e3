"""The functions of the Python API."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ingest.documents import file_head, sha256_of
from ingest.documents.sources import Input, as_file, holds_link, is_json
from ingest.errors import UsageError
from ingest.options import Options
from ingest.plugins import load_installed, mistakes_explained
from ingest.results import Entry, Result
from ingest.verifying.key_file import read_keys
from solvers.verdict import DEFAULT_TIME_LIMIT

ByPuzzle = Mapping[str, str] | Mapping[int, str]
Pages = str | int | Iterable[int]
Puzzles = Iterable[str] | Iterable[int] | int


class GenreInfo(NamedTuple):
    id: str
    titles: tuple[str, ...]
    rules: str


def read(
    path: Input,
    *,
    genre: str | None = None,
    genre_of: ByPuzzle | None = None,
    answer: str | ByPuzzle | None = None,
    pages: Pages | None = None,
    only: Puzzles = (),
    password: str | None = None,
    jobs: int | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    debug_dir: str | os.PathLike[str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Result:
    """Read and solve every puzzle of a PDF, a picture, or a file that `Result.to_json` wrote.

    `path` may also be the file's bytes, a binary file object, a PIL image, a numpy array,
    or a puzz.link or Penpa+ link.
    The arguments are the command's options; `genre_of` is `--as`, and `answer` holds the words for all
    puzzles, or those for each number. `progress` is called with the stage, the steps done and the
    steps in all. Raises an `IngestError` if the file cannot be read at all. What goes wrong with one page
    or one puzzle is reported in the result.
    """
    options = _options(genre, genre_of, pages, only, password, jobs, time_limit, debug_dir, answer)
    with as_file(path) as source:
        return replace(read_with(source.path, options, progress or _silent), source=source.name)


def verify(
    path: Input,
    *,
    keys: str | os.PathLike[str] | None = None,
    blank: str | os.PathLike[str] | None = None,
    genre: str | None = None,
    genre_of: ByPuzzle | None = None,
    answer: str | ByPuzzle | None = None,
    pages: Pages | None = None,
    only: Puzzles = (),
    password: str | None = None,
    jobs: int | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    debug_dir: str | os.PathLike[str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Result:
    """Check a booklet for faults, or a sheet that is filled in by hand. `Result.sound` sums it up.

    `keys` is a file of official keys and `blank` the clean booklet; the other arguments are those of `read`.
    """
    options = _options(genre, genre_of, pages, only, password, jobs, time_limit, debug_dir, answer)
    official = None if keys is None else read_keys(Path(keys))
    with as_file(path) as source:
        result = verify_with(source.path, options, progress or _silent, official, Path(blank) if blank else None)
    return replace(result, source=source.name)


@mistakes_explained()
def read_with(
    path: Path,
    options: Options,
    progress: Callable[[str, int, int], None],
    announce: Callable[[Entry], None] | None = None,
) -> Result:
    # Each is imported late, so that neither `import ingest` nor another kind of input waits for it.
    if os.path.isdir(path):
        from ingest.dataset.opening import solve_dataset

        return _finished(solve_dataset(path, options, progress), options)
    if holds_link(head := file_head(path)):
        from ingest.links.opening import solve_link

        return _finished(solve_link(path, options, progress), options)
    if is_json(head):
        from ingest.running.stored import solve_stored

        return _finished(solve_stored(path, options, progress), options)
    from ingest.running.crew import Crew
    from ingest.running.desk import Desk

    _make_debug_folder(options)
    with Crew(Desk(path, options), progress) as crew:
        from ingest.running.pipeline import read_booklet

        return replace(_finished(read_booklet(crew, announce), options), sha256=sha256_of(path))


@mistakes_explained()
def verify_with(
    path: Path,
    options: Options,
    progress: Callable[[str, int, int], None],
    keys: Mapping[str, str] | None,
    blank: Path | None,
) -> Result:
    from ingest.verifying.booklet import verify_booklet

    _make_debug_folder(options)
    return replace(_finished(verify_booklet(path, options, progress, keys, blank), options), sha256=sha256_of(path))


def _finished(result: Result, options: Options) -> Result:
    """Links are made last, because a section's example can still take the genre from its puzzles."""
    if options.is_complete:
        from ingest.links import with_links

        result = replace(result, puzzles=tuple(map(with_links, result.puzzles)))
    return replace(result, warnings=options.unmatched(result))


def _options(
    genre: str | None,
    genre_of: ByPuzzle | None,
    pages: Pages | None,
    only: Puzzles,
    password: str | None,
    jobs: int | None,
    time_limit: float,
    debug_dir: str | os.PathLike[str] | None,
    answer: str | ByPuzzle | None,
) -> Options:
    numbers = _listed(only)
    genres = {str(number): name for number, name in (genre_of or {}).items()}
    ranges = None if pages is None else ",".join(_listed(pages))
    folder = None if debug_dir is None else Path(debug_dir)
    answers = {"": answer} if isinstance(answer, str) else {str(n): words for n, words in (answer or {}).items()}
    return Options(genre, genres, ranges, numbers, password, jobs, time_limit, folder, answers)


def _listed(given: object) -> tuple[str, ...]:
    """One value or several, as they would be typed."""
    return tuple(map(str, given)) if isinstance(given, Iterable) and not isinstance(given, str) else (str(given),)


def _silent(stage: str, done: int, total: int) -> None:
    pass


def _make_debug_folder(options: Options) -> None:
    if options.debug_dir:
        try:
            options.debug_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"the debug folder cannot be made ({error.strerror}); choose another") from None


def list_genres() -> list[GenreInfo]:
    """The supported genres."""
    from ingest.genres import all_genres

    load_installed()
    return [GenreInfo(genre.id, genre.titles, genre.summary) for _, genre in sorted(all_genres().items())]
