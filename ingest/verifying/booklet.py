"""From a file to its verified result."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ingest.documents import file_head
from ingest.documents.sources import holds_link, is_json
from ingest.errors import UsageError
from ingest.options import Options
from ingest.results import Entry, Finding, Result
from ingest.running.absent import absent_entries
from ingest.running.crew import Crew, Progress
from ingest.running.examples import reconciled
from ingest.running.pipeline import Booklet, examine_plans, survey_booklet
from ingest.running.planning import Plan
from ingest.solving.examining import Examined
from ingest.solving.verdicts import few, listing
from ingest.verifying.answers import check_example_answer, check_official_key
from ingest.verifying.audit import Audit, done, not_checked
from ingest.verifying.blank import against_blank
from ingest.verifying.boards import differing_cells, puzzle_of
from ingest.verifying.inspecting import Inspected, Inspector
from ingest.verifying.key_file import plain_number
from ingest.verifying.numbering import check_numbering
from ingest.verifying.proofreading import Proof
from solvers.puzzle import board_of


def verify_booklet(
    path: Path, options: Options, progress: Progress, keys: Mapping[str, str] | None, blank: Path | None
) -> Result:
    if is_json(head := file_head(path)) or holds_link(head):
        raise UsageError("verify looks at the pages, so it cannot take JSON or a link; name the booklet itself")
    if blank:
        booklet, sheets = against_blank(path, blank, options, progress)
        verified = [
            (_uniqueness(entry, False) + audit + _key(entry, keys, False)).written_into(entry)
            for entry, audit in sheets
        ]
    else:
        with Crew(Inspector(path, options), progress) as crew:
            booklet = survey_booklet(crew)
            examined = examine_plans(crew, booklet.plans)
        verified = [
            e for one, found in zip(booklet.plans, examined) for e in _section(one, found, _proofs(booklet), keys)
        ]
    entries = tuple(entry for entry in verified if options.wants(entry))
    audit = Audit(unchecked=tuple(f"page {error.page} was not read: {error.message}" for error in booklet.errors))
    # Part of a booklet need not add up, and a solver's sheets are seldom all of it.
    if not (options.pages or options.only or blank or any(entry.sheet for entry in entries)):
        audit += check_numbering(_proofs(booklet)) + _spare_keys(entries, keys or {})
    return audit.written_into(Result(source=str(path), puzzles=entries, page_errors=tuple(booklet.errors)))


def _proofs(booklet: Booklet) -> list[Proof]:
    return [survey for survey in booklet.surveys if isinstance(survey, Proof)]


def _key(entry: Entry, keys: Mapping[str, str] | None, is_recipe_proved: bool) -> Audit:
    if keys is None or entry.role == "example":
        return Audit()
    return check_official_key(entry, keys.get(plain_number(entry.number or "")), is_recipe_proved)


def _section(
    plan: Plan, examined: list[Examined], proofs: Sequence[Proof], keys: Mapping[str, str] | None
) -> Iterator[Entry]:
    entries = reconciled(plan, examined)
    pairs = [(one.entry, entry) for one, entry in zip(examined, entries) if entry.role == "example" and entry.genre]
    examples = [before for before, _ in pairs]
    # Reconciling withholds a key that the printed answer contradicts, so that one is checked as it was before.
    answers = [check_example_answer(after if after.answer else before, plan.section, proofs) for before, after in pairs]
    is_recipe_proved = done("answer") in answers
    are_rules_in_doubt = any(example.status in ("multiple", "unsolvable") for example in examples)
    for entry, one, assignment in zip(entries, examined, plan.assignments):
        audit = _uniqueness(entry, are_rules_in_doubt and entry.role == "puzzle")
        if entry.genre and isinstance(one, Inspected):
            audit += one.audit
        if one.entry in examples:
            # A section prints one answer, however many examples it has.
            is_first = one.entry is examples[0]
            audit += (done("answer") if is_recipe_proved else answers[0]) if is_first else Audit()
        audit += _key(entry, keys, is_recipe_proved)
        if entry.role == "example" and entry.status == "unique" and not assignment.exhibit.solution:
            audit += not_checked("no printed solution was found beside the example")
        yield audit.written_into(entry)
    for entry in absent_entries(plan, entries):
        yield _uniqueness(entry, False).written_into(entry)


def _uniqueness(entry: Entry, are_rules_in_doubt: bool) -> Audit:
    if entry.status == "unique":
        return done("uniqueness")
    message = entry.message or entry.status
    if entry.status not in ("multiple", "unsolvable"):
        return not_checked(message)
    if are_rules_in_doubt:
        return not_checked(f"{message}; but the example fails as well, so the rules may be other than we take them")
    if entry.solution and entry.other_solution:
        puzzle = puzzle_of(entry)
        cells = differing_cells(puzzle, board_of(puzzle, entry.solution), board_of(puzzle, entry.other_solution))
        message = f"it has more than one solution; two of them differ in {listing(cells)}"
        return done("uniqueness", Finding("multiple", message, tuple(cells)))
    conflicting = tuple(cell for conflict in entry.conflicts for cell in conflict.cells)
    return done("uniqueness", Finding("unsolvable", message, conflicting))


def _spare_keys(entries: Sequence[Entry], keys: Mapping[str, str]) -> Audit:
    numbers = {plain_number(entry.number or "") for entry in entries if entry.role == "puzzle"}
    spare = [number for number in keys if number not in numbers]
    return not_checked(f"the official keys of {few(spare, 8)}: no such puzzle was found") if spare else Audit()
