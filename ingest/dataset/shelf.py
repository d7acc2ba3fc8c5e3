"""Finds the booklets in the files and folders that the user names."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ingest.dataset.folder import IMAGES, LEDGER

_SUFFIXES = {".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".heic", ".heif"}


class Shelved(NamedTuple):
    """`name` starts at the named file or folder, so a dataset does not tell where its maker keeps things."""

    name: str
    path: Path
    problem: str | None = None


def shelved(paths: Sequence[Path]) -> list[Shelved]:
    found = {one for path in paths for one in _found_at(Path(os.path.abspath(path)))}
    return sorted(found, key=lambda one: (one.name, one.path))


def _found_at(top: Path) -> Iterator[Shelved]:
    def named(path: Path, problem: str | None = None) -> Shelved:
        return Shelved(path.relative_to(top.parent).as_posix().encode("utf-8", "replace").decode(), path, problem)

    if not os.path.isdir(top):
        yield named(top)
        return
    errors: list[OSError] = []
    for folder, subfolders, files in os.walk(top, onerror=errors.append):
        # The crops of a dataset are not booklets.
        crops = IMAGES if os.path.exists(Path(folder, LEDGER)) else None
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and name != crops]
        paths = (Path(folder, name) for name in files if not name.startswith("."))
        yield from (named(path) for path in paths if path.suffix.lower() in _SUFFIXES)
    for error in errors:
        yield named(Path(error.filename), f"the folder cannot be listed ({error.strerror}); check its permissions")
