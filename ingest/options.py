"""The options of a call, checked once."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz import process

from ingest.booklet.headings import Heading
from ingest.errors import UsageError
from ingest.plugins import load_installed
from ingest.results import Entry, Result
from solvers import InvalidPuzzle
from solvers.genres import genre_ids, puzzle_type
from solvers.variants import variant_ids
from solvers.verdict import DEFAULT_TIME_LIMIT


@dataclass(frozen=True)
class Options:
    genre: str | None = None
    genre_of: Mapping[str, str] = field(default_factory=dict)
    pages: str | None = None
    only: tuple[str, ...] = ()
    password: str | None = field(default=None, repr=False)
    jobs: int | None = None
    time_limit: float = DEFAULT_TIME_LIMIT
    debug_dir: Path | None = None
    # The answer instructions that the user states: by the puzzle's name, and under "" for all others.
    answers: Mapping[str, str] = field(default_factory=dict)
    # Whether entries get their links and the drawings of their printed solutions, which a listing does not show.
    is_complete: bool = True

    def __post_init__(self) -> None:
        load_installed()
        object.__setattr__(self, "genre", None if self.genre is None else require_genre(self.genre))
        object.__setattr__(self, "genre_of", {number: require_genre(genre) for number, genre in self.genre_of.items()})
        if not (self.time_limit > 0 and math.isfinite(self.time_limit)):
            raise UsageError("the time limit must be a number of seconds above 0")
        if self.jobs is not None and self.jobs < 1:
            raise UsageError("the number of jobs must be 1 or more")
        if not all(isinstance(words, str) and words.strip() for words in self.answers.values()):
            raise UsageError('--answer takes words, such as "the digits of the marked rows"')
        self._page_ranges()

    @property
    def workers(self) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return self.jobs or min(cores, 8)

    def wants_page(self, number: int) -> bool:
        return any(first <= number <= last for first, last in self._page_ranges())

    def wants_number(self, number: str | None) -> bool:
        return not self.only or any(_is_among(name, [number]) for name in self.only)

    def wants(self, entry: Entry) -> bool:
        return self.wants_page(entry.page) and any(map(self.wants_number, names_of(entry)))

    def genre_for(self, *names: str | None) -> str | None:
        """What `--as` gives for the first of the names that it mentions."""
        return _stated(self.genre_of, names)

    def answer_for(self, *names: str | None) -> str | None:
        return _stated(self.answers, names) or self.answers.get("")

    def unmatched(self, result: Result) -> tuple[str, ...]:
        """A warning for each page or puzzle that an option names and the result lacks."""
        names = {name for entry in result.puzzles for name in names_of(entry)}
        pages = {entry.page for entry in result.puzzles} | {error.page for error in result.page_errors}
        spare = [
            f"--pages {part.strip()}"
            for part, (first, last) in zip(self.pages.split(",") if self.pages else (), self._page_ranges())
            if not any(first <= page <= last for page in pages)
        ]
        for option, given in (("--only", self.only), ("--as", self.genre_of), ("--answer", self.answers)):
            spare += [f"{option} {name}" for name in given if name and not _is_among(name, names)]
        return tuple(f"{selector} matches no puzzle" for selector in spare)

    def _page_ranges(self) -> list[tuple[int, float]]:
        ranges = []
        for part in ("1-" if self.pages is None else self.pages).split(","):
            match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:(-)\s*([0-9]{0,9}))?\s*", part)
            first, last = (int(match[1]), float(match[3] or ("inf" if match[2] else match[1]))) if match else (0, 0)
            if not 1 <= first <= last:
                raise UsageError(f"{self.pages!r} is not a list of pages; write it like 1,4-6,9- and count from 1")
            ranges.append((first, last))
        return ranges


def selector_of(entry: Entry) -> str | None:
    """What to type after `--as` or `--only`: its number, or else its page and position, such as p3.2."""
    return entry.number or names_of(entry)[0]


def names_of(entry: Entry) -> tuple[str | None, str | None]:
    """The place comes first, because an example shares its number with the puzzles."""
    return place_name(entry.page, entry.position) if entry.position else None, entry.number


def place_name(page: int, position: int) -> str:
    return f"p{page}.{position}"


def _spelt_out(name: str | None) -> set[str]:
    """An example is numbered like its heading, so "2-3" stands for 2 and for 3 as well."""
    name = (name or "").strip().rstrip(".")
    return {name, *Heading(name).numbers()} - {""}


def _is_among(typed: str, names: Iterable[str | None]) -> bool:
    return any(_spelt_out(typed) & _spelt_out(name) for name in names)


def _stated(by_name: Mapping[str, str], names: Iterable[str | None]) -> str | None:
    """Of a puzzle's own number and a range that holds it, the number counts."""
    narrowest = sorted(by_name, key=lambda typed: len(_spelt_out(typed)))
    return next((by_name[typed] for name in names for typed in narrowest if name in _spelt_out(typed)), None)


def require_genre(genre: str) -> str:
    """The id as results spell it, with its variants in order."""
    for index, name in enumerate(genre.split("+")):
        kind, known = ("variant", variant_ids()) if index else ("genre", genre_ids())
        if name not in known:
            near = process.extractOne(name.lower(), known, score_cutoff=70)
            hint = f"did you mean {near[0]}? " if near else ""
            raise UsageError(f"there is no {kind} {name!r}; {hint}`ingest genres` lists them")
    try:
        return puzzle_type(genre).genre
    except InvalidPuzzle as objection:
        raise UsageError(str(objection)) from None
