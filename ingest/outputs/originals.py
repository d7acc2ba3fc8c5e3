"""The pages of an input in their own colours, as a PDF, whatever they were stored as."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path

import cv2
import numpy as np
import pymupdf
from PIL import Image, ImageOps

from ingest.documents import file_head, open_document
from ingest.documents.sources import holds_link, is_json
from ingest.errors import InputError

_A4_HEIGHT = 842
# Print differs from the paper around it by more than this many levels. The paper is judged over so many pixels.
_CONTRAST, _PAPER = 24, 60


@contextmanager
def copying_from(source: str) -> Iterator[None]:
    """MuPDF may trip over a part of a file that reading its grids never touched."""
    try:
        yield
    except (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase) as error:
        raise InputError(f"{source}: its pages cannot be copied ({error}); save it anew as a PDF") from None


def original_pages(path: Path, password: str | None) -> pymupdf.Document | None:
    """`None` for what has no pages, such as a JSON file or a dataset."""
    if not os.path.isfile(path) or is_json(head := file_head(path)) or holds_link(head):
        return None
    page_count = open_document(path, password).page_count
    if b"%PDF-" in head:
        pdf = pymupdf.open(stream=path.read_bytes(), filetype="pdf")
        # A password that is not needed would spoil the key that is in use.
        if pdf.needs_pass:
            pdf.authenticate(password or "")
        return pdf
    pdf = pymupdf.open()
    try:
        with Image.open(path) as picture:
            for index in range(page_count):
                picture.seek(index)
                _add_page(pdf, ImageOps.exif_transpose(picture), picture.format in ("JPEG", "MPO", "HEIF"))
    except (OSError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: the picture is damaged ({error}); download or copy it again") from None
    return pdf


def page_of(pdf: pymupdf.Document | None, number: int) -> pymupdf.Page | None:
    """An edited entry may name a page that is not there."""
    return pdf[number - 1] if pdf and number <= pdf.page_count else None


def pixels_of(pixmap: pymupdf.Pixmap) -> np.ndarray:
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3)


def ink_in(pixels: np.ndarray) -> np.ndarray:
    """255 where something is printed, in any colour and on any ground."""
    darkest = reduce(np.minimum, cv2.split(pixels))
    paper = cv2.resize(cv2.medianBlur(darkest[::4, ::4], _PAPER // 4), darkest.shape[::-1])
    return (cv2.absdiff(darkest, paper) > _CONTRAST).astype(np.uint8) * 255


def _add_page(pdf: pymupdf.Document, picture: Image.Image, is_photo: bool) -> None:
    if picture.mode.startswith(("I", "F")):
        levels = picture.convert("F")
        gain = 255 / max(float(np.asarray(levels).max()), 1e-6)
        picture = levels.point(lambda level: level * gain).convert("L")
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    stream = io.BytesIO()
    plain = picture if picture.mode in ("1", "L") else picture.convert("RGB")
    plain.save(stream, "JPEG" if is_photo else "PNG", quality=90, compress_level=1)
    scale = _A4_HEIGHT / max(picture.size)
    page = pdf.new_page(width=picture.width * scale, height=picture.height * scale)
    page.insert_image(page.rect, stream=stream.getvalue(), keep_proportion=False)
