"""From a file to its result: survey the pages, find the sections, then read and solve each grid."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import count as count_from

from msgspec import structs

from ingest.booklet.sections import REACH, sections_of
from ingest.booklet.survey import Survey
from ingest.errors import TESSERACT_REMEDY, MissingProgramError
from ingest.genres import genre_named
from ingest.identify.lexicon import lexicon
from ingest.identify.sentences import reader_of
from ingest.identify.titles import readings_of
from ingest.keys.instructions import Paragraph
from ingest.keys.markers import markers_asked
from ingest.options import Options
from ingest.results import Entry, PageError, Result
from ingest.running.absent import with_absent
from ingest.running.crew import Crew
from ingest.running.examples import reconciled
from ingest.running.planning import Plan, plan
from ingest.running.workers import Failure
from ingest.solving.examining import Examined
from ingest.variants import all_variants
from solvers.genres import genre_ids

Announce = Callable[[Entry], None]


@dataclass(frozen=True)
class Booklet:
    """A file's structure, before any grid is read."""

    surveys: list[Survey]
    errors: list[PageError]
    plans: list[Plan]


def read_booklet(crew: Crew, announce: Announce | None = None) -> Result:
    """`announce` is given each entry as soon as its section and all earlier ones are done."""
    entries: list[Entry] = []

    def conclude(one: Plan, results: list[Examined]) -> None:
        for entry in filter(crew.desk.options.wants, with_absent(one, reconciled(one, results))):
            entries.append(entry)
            if announce:
                announce(entry)

    examine_plans(crew, _plans_of(crew), conclude)
    return Result(source=str(crew.desk.path), puzzles=tuple(entries), page_errors=tuple(_page_errors(crew)))


def survey_booklet(crew: Crew) -> Booklet:
    plans = list(_plans_of(crew))
    return Booklet(_succeeded(crew), _page_errors(crew), plans)


def examine_plans(
    crew: Crew, plans: Iterable[Plan], then: Callable[[Plan, list[Examined]], None] | None = None
) -> list[list[Examined]]:
    """What each plan's grids give. `then` is told in the order of the plans, while the workers go on."""
    results = []

    def collect(one: Plan, outcomes: list[Examined | Failure]) -> None:
        pairs = zip(one.assignments, outcomes)
        results.append([Examined(failed(a.entry, o)) if isinstance(o, Failure) else o for a, o in pairs])
        if then:
            then(one, results[-1])

    for one in plans:
        if any(not task.entry.message for task in one.assignments):
            preload_solver()
        crew.assign(one.assignments, partial(collect, one))
    crew.finish()
    return results


def _plans_of(crew: Crew) -> Iterator[Plan]:
    """Each section is planned as soon as it ends, while the workers go on with later pages."""
    options = crew.desk.options
    crew.pool.chores += _loading(options)
    surveys = _surveys_around(crew) if len(crew.wanted) < crew.page_count else crew.surveys(crew.wanted)
    held = []
    for one in _plans(surveys, options):
        held.append(one)
        # Without tesseract the whole file may yet be refused.
        if not any(found.lacks_ocr for found in _succeeded(crew)):
            yield from held
            held.clear()
    _require_ocr(_succeeded(crew), options)
    yield from held


def planned(surveys: list[Survey], errors: list[PageError], options: Options) -> Booklet:
    _require_ocr(surveys, options)
    return Booklet(surveys, errors, list(_plans(surveys, options)))


def _plans(surveys: Iterable[Survey], options: Options) -> Iterator[Plan]:
    plans = (plan(section, options) for section in sections_of(surveys))
    return (one for one in plans if _has_wanted(one, options))


def _require_ocr(surveys: list[Survey], options: Options) -> None:
    if any(found.lacks_ocr for found in surveys) and all(found.is_scan for found in surveys) and not options.genre:
        raise MissingProgramError(f"reading the text of a scan needs tesseract; {TESSERACT_REMEDY}")


def _succeeded(crew: Crew) -> list[Survey]:
    return [found for _, found in sorted(crew.pages.items()) if isinstance(found, Survey)]


def _page_errors(crew: Crew) -> list[PageError]:
    return [PageError(page, found.reason) for page in crew.wanted if isinstance(found := crew.pages[page], Failure)]


def _surveys_around(crew: Crew) -> list[Survey]:
    """Survey the wanted pages and the rest of their sections, so that they give what they give in the whole booklet."""
    numbers = wanted = crew.wanted
    near = {n for page in wanted for n in range(max(page - REACH, 1), min(page + REACH, crew.page_count) + 1)}
    while numbers:
        list(crew.surveys(numbers))
        unseen = near - crew.pages.keys()
        numbers = sorted(unseen.intersection(_adjoining_pages(_succeeded(crew), set(wanted)))) if unseen else []
    return _succeeded(crew)


def _adjoining_pages(surveys: list[Survey], wanted: set[int]) -> Iterator[int]:
    """The pages on which a section of the wanted ones may begin or go on."""
    sections, seen = list(sections_of(surveys)), {found.number for found in surveys}
    is_looking_back = False
    for section, following in zip(sections[::-1], [None, *sections[::-1]]):
        is_wanted = bool(section.pages & wanted and (section.heading.title or section.grids or section.traces))
        # Without rules, what looks like a heading may be the label of an earlier section's puzzle.
        is_looking_back = (is_looking_back or is_wanted) and not (section.heading.title and section.rules)
        if is_looking_back:
            yield section.page - 1
        end = next(page for page in count_from(section.page) if page not in seen)
        if is_wanted and section.heading.title and (following is None or following.page > end):
            yield end


def _loading(options: Options) -> Iterator[Callable[[], object]]:
    """Small steps that load what the grids are likely to need, while this process would only wait for pages."""
    yield preload_solver
    # NumPy loads it for the first median.
    yield partial(import_module, "numpy.ma")
    yield from (partial(genre_named, name) for name in ([options.genre] if options.genre else genre_ids()))
    if not options.genre:
        yield from (all_variants, partial(readings_of, "sudoku"), lexicon, partial(reader_of, genre_named("sudoku")))
        # Any instructions compile most of the patterns.
        yield partial(markers_asked, Paragraph("the digits of the marked rows"), genre_named("sudoku").notation)


def preload_solver() -> None:
    """Load it before the workers fork, so that they share it."""
    import_module("solvers.cpsat")


def failed(entry: Entry, failure: Failure) -> Entry:
    """An entry that was declined already keeps its reason."""
    if entry.message:
        return entry
    return structs.replace(entry, status="timeout" if failure.timed_out else "unreadable", message=failure.reason)


def _has_wanted(whole: Plan, options: Options) -> bool:
    """A section is read whole, because its example tests its rules, and its markers may number its grids."""
    entries = with_absent(whole, [assignment.entry for assignment in whole.assignments])
    is_announced = options.wants_number(whole.section.heading.number)
    return any(options.wants(entry) or (is_announced and options.wants_page(entry.page)) for entry in entries)
