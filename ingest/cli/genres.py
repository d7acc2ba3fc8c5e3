"""`ingest genres`."""

import json
import textwrap
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import click
from rapidfuzz import fuzz

from ingest.cli import common
from ingest.cli.terminal import drawn, printable
from ingest.errors import UsageError
from ingest.genre import Genre, Variant
from ingest.genres import all_genres, find_genre
from ingest.plugins import load_installed
from ingest.variants import all_variants

# Out of 100: how like a part of an id or a title the search must be, which allows for a slip in a longer name.
_LIKENESS = 85
_WIDTH = 100


@common.command()
@click.argument("words", nargs=-1, metavar="[NAME]", help="An id, a title, or a part of one.")
@common.plugin_option
def genres(words: tuple[str, ...], plugins: tuple[Path, ...]) -> None:
    """List the supported genres: the id for --genre and --as, and the titles by which each is recognised.

    With NAME, list only those that match. For one genre, show its rules and an example.

    An id that begins with + is a variant. Join it to a genre, as in sudoku+killer+thermo.
    """
    with common.fatal_errors():
        common.load_plugins(plugins)
        load_installed()
        known: dict[str, Genre | Variant] = dict(sorted(all_genres().items()))
        known |= {f"+{name}": variant for name, variant in sorted(all_variants().items())}
        found = _matching(known, " ".join(words)) if words else known
    width = max(map(len, found))
    lines = [f"{name:<{width}}  {', '.join(one.titles)}" for name, one in found.items()]
    if words and len(found) == 1:
        lines += _details(*found.values())
    print("\n".join(map(printable, lines)))


def _matching(known: dict[str, Genre | Variant], wanted: str) -> dict[str, Genre | Variant]:
    if named := known.get(wanted) or find_genre(wanted):
        return {wanted if wanted in known else named.id: named}
    likeness = {
        name: max(_likeness(_letters(wanted), _letters(title)) for title in (name, *one.titles))
        for name, one in known.items()
    }
    best = max(likeness.values())
    if best < _LIKENESS:
        raise UsageError(f"no genre or variant is called {wanted!r}; `ingest genres` lists them all")
    return {name: known[name] for name in known if likeness[name] == best}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _likeness(wanted: str, title: str) -> float:
    return fuzz.partial_ratio(wanted, title) if len(title) > len(wanted) else fuzz.ratio(wanted, title)


def _details(one: Genre | Variant) -> Iterator[str]:
    yield from ("", *textwrap.wrap(one.summary, _WIDTH))
    if clues := "; ".join(layer.describe() for layer in one.layers):
        yield from ("", *textwrap.wrap(f"Clues: {clues}.", _WIDTH))
    examples = map(json.loads, files("ingest").joinpath("examples.jsonl").read_text("utf-8").splitlines())
    wanted = one.id if isinstance(one, Genre) else f"+{one.id}"
    if example := next((e for e in examples if wanted in (e["genre"], "+" + e["genre"].partition("+")[2])), None):
        yield from ("", f"An example of {example['genre']}, as in the JSON:")
        yield from _fields(example["puzzle"], "  ")
        yield from ("", "Its solution:", *(f"  {row}" for row in drawn(tuple(map(tuple, example["solution"])))))


def _fields(fields: dict[str, object], indent: str) -> Iterator[str]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from (f"{indent}{name}:", *_fields(value, indent + "  "))
        elif isinstance(value, list) and value and all(isinstance(row, str) and " " in row for row in value):
            yield from (f"{indent}{name}:", *(f"{indent}  {row}" for row in value))
        else:
            yield f"{indent}{name}: {json.dumps(value)}"
