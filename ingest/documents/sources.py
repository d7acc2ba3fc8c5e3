"""Gives every kind of input a file, because worker processes open it for themselves."""

import io
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Protocol

from ingest.documents.text_files import opening, text_of
from ingest.errors import InputError, UsageError

MAX_STREAM_GB = 2
MAX_LINK_MB = 1
_LINK = re.compile(r"(?i)\s*(https?://|(puzz\.link|pzv\.jp|[\w.-]+\.github\.io)/\S*[?#])")


class Picture(Protocol):
    """A PIL image or a numpy array, named so that neither has to be imported."""

    @property
    def __array_interface__(self) -> Any: ...


Input = str | os.PathLike[str] | bytes | BinaryIO | Picture


class Source(NamedTuple):
    # What results and messages call it.
    name: str
    path: Path


@contextmanager
def as_file(given: Input) -> Iterator[Source]:
    """What is not a path is copied to a private folder, which lasts as long as the block."""
    is_link = isinstance(given, str) and _LINK.match(given)
    if isinstance(given, str | os.PathLike) and not is_link:
        yield Source(str(Path(given)), Path(given))
        return
    name, stream = _named_stream(given)
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="ingest-", ignore_cleanup_errors=True))
            path = Path(folder, "link" if is_link else Path(name).name.strip("<>.") or "input")
            _copy(stream, path)
        except (OSError, ValueError) as error:
            raise InputError(f"it cannot be copied to a temporary file ({error}); name a file instead") from None
        yield Source(name, path)


def is_json(head: bytes) -> bool:
    return opening(head)[:1] in (b"{", b"[")


def holds_link(head: bytes) -> bool:
    return bool(_LINK.match(opening(head).decode("latin-1")))


def link_in(path: Path) -> str:
    if path.stat().st_size > MAX_LINK_MB * 2**20:
        raise InputError(f"the link is longer than the limit of {MAX_LINK_MB} MB; share the puzzle as a solve link")
    return text_of(path.read_bytes())


def _named_stream(given: Any) -> tuple[str, BinaryIO]:
    if isinstance(given, str):
        return given, io.BytesIO(given.encode(errors="replace"))
    if isinstance(given, bytes | bytearray | memoryview):
        return "<bytes>", io.BytesIO(given)
    if hasattr(given, "read"):
        if isinstance(given, io.TextIOBase):
            raise UsageError('the file is open as text; open it with "rb"')
        name = getattr(given, "name", None)
        return name if isinstance(name, str) and name else "<stream>", given
    if hasattr(type(given), "__array_interface__"):
        from ingest.documents.pictures import as_tiff

        return "<picture>", io.BytesIO(as_tiff(given))
    raise UsageError(f"{type(given).__name__} cannot be read; give a path, bytes, a binary file or a picture")


def _copy(stream: BinaryIO, path: Path) -> None:
    with path.open("wb") as file:
        while chunk := stream.read(2**20):
            file.write(chunk)
            if file.tell() > MAX_STREAM_GB * 2**30:
                raise InputError(f"it is longer than the limit of {MAX_STREAM_GB} GB; save it, and name the file")
