"""Solves the puzzles of a dataset again. It needs only `metadata.jsonl`, and changes nothing."""

import codecs
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ingest.dataset.folder import LEDGER, METADATA
from ingest.dataset.record import FORMAT, Record, entry_of
from ingest.errors import InputError
from ingest.options import Options
from ingest.results import Entry, Result
from ingest.running.crew import Progress
from ingest.running.stored import solve_again


class _Versioned(msgspec.Struct):
    format: int


def solve_dataset(folder: Path, options: Options, progress: Progress) -> Result:
    entries = (entry for _, entry in records_in(folder))
    return Result(source=str(folder), puzzles=solve_again(entries, options, progress))


def records_in(folder: Path) -> Iterator[tuple[str, Entry]]:
    """Each record's id and entry."""
    try:
        with (folder / METADATA).open("rb") as file:
            yield from (_entry(line, number) for number, line in enumerate(file, 1) if line.strip())
    except FileNotFoundError:
        if (folder / LEDGER).exists():
            raise InputError("the dataset is not finished; run its `ingest dataset` command again") from None
        raise InputError(
            f"it is a folder without {METADATA}; name the files in it, or make a dataset of them with `ingest dataset`"
        ) from None
    except OSError as error:
        raise InputError(f"its {METADATA} cannot be read ({error.strerror}); check its permissions") from None


def _entry(line: bytes, number: int) -> tuple[str, Entry]:
    line, place = line.removeprefix(codecs.BOM_UTF8), f"line {number} of its {METADATA}"
    try:
        if (version := msgspec.json.decode(line, type=_Versioned).format) != FORMAT:
            raise InputError(f"{place} has format {version}, and this release reads {FORMAT}; upgrade ingest")
        record = msgspec.json.decode(line, type=Record)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InputError(f"{place} is not a record of `ingest dataset` ({error}); correct it there") from None
    try:
        return record.id, entry_of(record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(
            f"a drawing or the `puzzle` or `key` in {place} is not sound ({error}); correct it there"
        ) from None
