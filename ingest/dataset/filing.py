"""Turns the plans of one booklet into tasks, and files their results section by section."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ingest import __version__, plugins
from ingest.dataset.folder import Folder
from ingest.dataset.ledger import Known, Skipped
from ingest.dataset.record import digest, place_id, record_of
from ingest.dataset.tasks import Source, Task, take_crop
from ingest.links import with_links
from ingest.running.absent import absent_entries
from ingest.running.desk import Desk
from ingest.running.examples import reconciled
from ingest.running.pipeline import Booklet, failed
from ingest.running.planning import Plan
from ingest.running.workers import Failure
from ingest.solving.examining import Examined

# A task, and what is to be done with its result.
Job = tuple[Task, Callable[[Any], None]]


@dataclass
class _Section:
    plan: Plan
    ids: list[str]
    examined: dict[int, Examined] = field(default_factory=dict)
    cropped: set[int] = field(default_factory=set)
    is_sound: bool = True

    @property
    def digest(self) -> str:
        entries = [assignment.entry for assignment in self.plan.assignments]
        return digest([__version__, self.plan.section.lines, entries, *filter(None, [plugins.fingerprint()])])


class Filing:
    """Once every job is done, `finish` puts the booklet into the dataset."""

    def __init__(self, source: Source, booklet: Booklet, is_complete: bool, folder: Folder) -> None:
        self._source, self._folder = source, folder
        self._is_complete = is_complete
        self.skipped = [Skipped(source.name, error.page, error.message) for error in booklet.errors]
        self.skipped += [
            Skipped(source.name, entry.page, f"{entry.number or ''} {entry.title}: {entry.message}".strip())
            for plan in booklet.plans
            for entry in absent_entries(plan, [assignment.entry for assignment in plan.assignments])
        ]
        taken: Counter[str] = Counter()
        self._sections = [
            _Section(plan, [f"{source.sha256[:16]}-{place_id(one.entry, taken)}" for one in plan.assignments])
            for plan in booklet.plans
        ]
        self._ids = {record_id for section in self._sections for record_id in section.ids}

    def jobs(self) -> Iterator[Job]:
        """Those of the sections that no earlier run has filed."""
        held = self._folder.ledger.held(self._source.sha256)
        for section in self._sections:
            filed = [held[one] for one in section.ids if one in held and self._folder.has_image(one)]
            if sum(one.section == section.digest and one.status != "timeout" for one in filed) == len(section.ids):
                continue
            for index, assignment in enumerate(section.plan.assignments):
                yield Task(self._source, take_crop, assignment), partial(self._cropped, section, index)
                yield Task(self._source, Desk.examine, assignment), partial(self._examined, section, index)

    def finish(self) -> None:
        source, ledger = self._source, self._folder.ledger
        obsolete = ledger.held(source.sha256).keys() - self._ids - ledger.corrected(source.sha256)
        for record_id in obsolete:
            self._folder.remove_image(record_id)
        known = Known(
            source.name, source.options.genre, source.options.time_limit, self._is_complete, plugins.fingerprint()
        )
        ledger.finish(source.sha256, known, obsolete, self.skipped)

    def _cropped(self, section: _Section, index: int, png: bytes | Failure) -> None:
        if isinstance(png, Failure):
            self._note(section, png)
            self._ids.remove(section.ids[index])
            page = section.plan.assignments[index].entry.page
            self.skipped.append(Skipped(self._source.name, page, f"a grid has no crop: {png.reason}"))
        else:
            self._folder.write_image(section.ids[index], png)
        section.cropped.add(index)
        self._file_if_whole(section)

    def _examined(self, section: _Section, index: int, examined: Examined | Failure) -> None:
        if isinstance(examined, Failure):
            self._note(section, examined)
            examined = Examined(failed(section.plan.assignments[index].entry, examined))
        section.examined[index] = examined
        self._file_if_whole(section)

    def _note(self, section: _Section, failure: Failure) -> None:
        if failure.is_transient:
            self._is_complete = section.is_sound = False

    def _file_if_whole(self, section: _Section) -> None:
        if not len(section.examined) == len(section.cropped) == len(section.ids):
            return
        source = self._source
        entries = reconciled(section.plan, [section.examined.pop(index) for index in range(len(section.ids))])
        records = [
            record_of(with_links(entry), one, source.name, source.sha256) for one, entry in zip(section.ids, entries)
        ]
        kept = [record for record in records if record.id in self._ids]
        self._folder.ledger.add(source.sha256, section.digest if section.is_sound else None, kept)
