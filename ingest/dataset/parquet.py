"""Writes records as Parquet. Needs the extra `parquet`."""

from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

import msgspec
import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from ingest.dataset.columns import Column, columns
from ingest.dataset.record import FORMAT, Record

_ROWS_AT_ONCE = 500


def write_parquet(records: Iterator[Record], file: BinaryIO) -> None:
    schema = pa.schema(_arrow_type(columns()), metadata={"format": str(FORMAT)})
    with ParquetWriter(file, schema) as writer:
        while rows := msgspec.to_builtins(list(islice(records, _ROWS_AT_ONCE))):
            writer.write_table(pa.Table.from_pylist(rows, schema))


def _arrow_type(column: Column) -> pa.DataType:
    if isinstance(column, dict):
        return pa.struct([(name, _arrow_type(field)) for name, field in column.items()])
    return pa.list_(_arrow_type(column[0])) if isinstance(column, list) else pa.type_for_alias(column)
