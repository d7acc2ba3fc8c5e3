"""Canvases as the pages of a PDF."""

import string
from collections.abc import Sequence
from functools import lru_cache

import pymupdf

from samples.printing import fonts
from samples.printing.canvas import Canvas, Point

_COMMON_CHARACTERS = frozenset(string.ascii_letters + string.digits + string.punctuation + " ×÷–‘’“”…")


def write_pdf(pages: Sequence[Canvas], paper: Point) -> bytes:
    """The same pages always give the same bytes."""
    width, height = paper
    with pymupdf.open() as document:
        resources = []
        for face in sorted({face for page in pages for face in page.live_text}):
            characters = _COMMON_CHARACTERS.union(*(page.live_text.get(face, ()) for page in pages))
            document.insert_pdf(_font_carrier(face, characters))
            resources.append(f"/{face} {document[0].get_fonts()[0][0]} 0 R")
            document.delete_page(0)
        for canvas in pages:
            page = document.new_page(width=width, height=height)
            contents = document.get_new_xref()
            document.update_object(contents, "<<>>")
            document.update_stream(contents, "\n".join([f"1 0 0 -1 0 {height} cm", *canvas.operators]).encode())
            document.xref_set_key(page.xref, "Contents", f"{contents} 0 R")
            document.xref_set_key(page.xref, "Resources", f"<</Font<<{' '.join(resources)}>>>>")
        return bytes(document.tobytes(garbage=1, no_new_id=True))


@lru_cache(maxsize=64)
def _font_carrier(face: str, characters: frozenset[str]) -> pymupdf.Document:
    """A page that embeds a subset of the font. Subsetting takes longer than setting a booklet, so it is kept."""
    text = "".join(sorted(character for character in characters if fonts.glyph_id(face, character)))
    document = pymupdf.open()
    page = document.new_page()
    writer = pymupdf.TextWriter(page.rect)
    writer.append((10, 10), text, font=fonts.font(face), fontsize=2)
    writer.write_text(page)
    document.subset_fonts()
    # The font's own map reads a glyph that several characters share as the last of them: a space as U+00A0.
    _, reference = document.xref_get_key(document[0].get_fonts()[0][0], "ToUnicode")
    document.update_stream(int(reference.split()[0]), _unicode_map(face, text))
    return pymupdf.open(stream=document.tobytes(garbage=1, deflate=True))


def _unicode_map(face: str, text: str) -> bytes:
    entries = (
        f"1 beginbfchar <{fonts.glyph_id(face, character):04x}> <{character.encode('utf-16-be').hex()}> endbfchar"
        for character in text
    )
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *entries,
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    ).encode()
