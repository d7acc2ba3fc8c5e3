"""The JSON schema of a result. `python -m ingest.schema` prints it."""

import json
from typing import Any

import msgspec

from ingest.results import Result
from solvers.genres import genre_ids, puzzle_type
from solvers.notation import grid_schema


def schema() -> dict[str, Any]:
    kinds = [Result, *map(puzzle_type, genre_ids())]
    (result, *puzzles), definitions = msgspec.json.schema_components(kinds, schema_hook=grid_schema)
    definitions["Result"]["required"] = ["format", "puzzles"]
    definitions["Entry"]["allOf"] = [
        {
            "if": {"properties": {"genre": {"const": genre}}, "required": ["genre"]},
            "then": {"properties": {"puzzle": {"anyOf": [puzzle, {"type": "null"}]}}},
        }
        for genre, puzzle in zip(genre_ids(), puzzles)
    ]
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema", **result, "$defs": definitions}
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(whole))
    return plain


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
