"""The type of each column of a record, declared so that no reader has to guess it from the first rows."""

from typing import Any

from msgspec import inspect

from ingest.dataset.record import Record

# The name of an Arrow type; or a list of one column type; or a struct of several.
Column = str | list[Any] | dict[str, Any]
_SCALARS = {inspect.IntType: "int64", inspect.FloatType: "float64", inspect.StrType: "string"}


def columns() -> dict[str, Column]:
    found = _column(inspect.type_info(Record))
    assert isinstance(found, dict)
    return found


def _column(kind: inspect.Type) -> Column:
    match kind:
        case inspect.StructType():
            return {field.name: _column(field.type) for field in kind.fields}
        case inspect.UnionType():
            return _column(next(one for one in kind.types if not isinstance(one, inspect.NoneType)))
        case inspect.VarTupleType():
            return [_column(kind.item_type)]
        case inspect.TupleType():
            return [_column(kind.item_types[0])]
        case inspect.LiteralType():
            return "string"
    return _SCALARS[type(kind)]
