"""Writes the public files of a dataset from its ledger."""

from collections.abc import Iterable
from importlib.util import find_spec

from ingest.dataset.card import Tally, card, tally
from ingest.dataset.folder import CARD, METADATA, PARQUET, SKIPPED, Folder
from ingest.dataset.record import FORMAT, to_json


def publish(folder: Folder) -> Tally:
    ledger = folder.ledger
    _publish_lines(folder, METADATA, ledger.records())
    _publish_lines(folder, SKIPPED, ({"format": FORMAT, **one._asdict()} for one in ledger.skipped()))
    if find_spec("pyarrow"):
        from ingest.dataset.parquet import write_parquet

        folder.publish(PARQUET, lambda file: write_parquet(ledger.records(), file))
    else:
        # One from an earlier run would be out of date.
        folder.withdraw(PARQUET)
        folder.notify(f"{PARQUET} needs an extra; run `pip install pyarrow`, and then the same command")
    counts = tally(ledger.records())
    folder.publish(CARD, lambda file: file.write(card(counts).encode()))
    return counts


def _publish_lines(folder: Folder, name: str, values: Iterable[object]) -> None:
    folder.publish(name, lambda file: file.writelines(f"{to_json(value)}\n".encode() for value in values))
