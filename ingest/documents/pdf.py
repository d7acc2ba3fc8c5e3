"""PDF files. A page is rendered afresh at each magnification, unless it is one big scan."""

import math
from collections import Counter
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import pymupdf

from ingest.documents.hidden_text import overprinted, shown_lines
from ingest.documents.overlays import remove_overlays
from ingest.documents.page import MAX_MEGAPIXELS, SURVEY_DPI, Page, Pose
from ingest.documents.scan import LONGEST_COLOURS, LONGEST_DETAIL, ScannedPage, turned
from ingest.documents.text_layer import characters_of, lines_of
from ingest.errors import InputError, PasswordError
from vision.geometry import Box
from vision.ink.witnesses import Character
from vision.page.orientation import quarter_turns
from vision.page.paper import is_negative
from vision.pixels import scaling
from vision.text.prose import TextLine

MAX_PAGE_CM = 200
_LONGEST_SURVEY, _GLIMPSE = 5000, 300
# A black-and-white A4 page at 600 dpi.
_LONGEST_COPY = 7200
_TEXT_FLAGS = pymupdf.TEXT_MEDIABOX_CLIP

# In the glimpse, the channels of a grey differ by at most this much. Even a coloured hairline shows more.
_GREY_CHROMA = 1
# An embedded picture shows a box if it covers this share of it.
_PICTURE_COVER = 0.8
# With fewer characters in the text layer, the way up is judged from the pixels.
_FEWEST_CHARACTERS = 8
# A page is a scan if pictures cover this share of it, and it has at most this many visible characters.
_SCAN_COVER, _SCAN_CHARACTERS = 0.6, 60
# A grid has at least this many lines or boxes, and its lines are longer than this many points.
_FEWEST_RULES, _SHORTEST_RULE = 10, 10
# A scan keeps its own pixels if its resolution in both directions is within this share of the page's.
_SAME_RESOLUTION = 0.005


class PdfDocument:
    def __init__(self, path: Path, password: str | None) -> None:
        pymupdf.TOOLS.mupdf_display_errors(False)
        # Hairlines would otherwise come out as a faint grey.
        pymupdf.TOOLS.set_graphics_min_line_width(0.8)
        damaged = "the PDF is damaged or incomplete; download or copy it again"
        try:
            # MuPDF takes names in UTF-8 only, and an old archive may have them in another code.
            stream = None if str(path).isprintable() else path.read_bytes()
            self._pdf = pymupdf.open(None if stream else path, stream, filetype="pdf")
            if self._pdf.needs_pass and not self._pdf.authenticate(password or ""):
                cause = "the password is wrong" if password else "the PDF is encrypted"
                raise PasswordError(f"{cause}; give the right one with --password")
            self.page_count: int = self._pdf.page_count
        except (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase):
            raise InputError(damaged) from None
        # MuPDF patches a truncated file up and shows what is left, which may lack some clues.
        if not self.page_count or (self._pdf.is_repaired and not _has_ending(path)):
            raise InputError(damaged)

    def page(self, number: int, pose: Pose | None = None) -> Page:
        page = self._pdf[number - 1]
        remove_overlays(page)
        longest = max(page.rect.width, page.rect.height)
        pictures = _pictures(page)
        if pictures:
            # MuPDF would keep every picture that it has decoded. The fonts are worth keeping, and were used last.
            pymupdf.TOOLS.store_shrink(50)
        if any(picture["width"] * picture["height"] > MAX_MEGAPIXELS * 1e6 for picture in pictures):
            raise InputError(f"a picture on it is larger than the limit of {MAX_MEGAPIXELS} megapixels; scale it down")
        if resolution := _scan_resolution(page, pictures):
            matrix = _scan_matrix(page, pictures, resolution)
            is_grey = all(picture["colorspace"] <= 1 for picture in pictures)
            scale = min(resolution, LONGEST_COLOURS / longest)
            colours = None if is_grey else lambda: _pixels(page.get_pixmap(matrix=pymupdf.Matrix(scale, scale)))
            return ScannedPage(_pixels(page.get_pixmap(matrix=matrix, colorspace=pymupdf.csGRAY)), pose, colours)
        if longest / 72 * 2.54 > MAX_PAGE_CM:
            raise InputError(f"the page is larger than the limit of {MAX_PAGE_CM} cm a side; scale it down")
        return DrawnPage(page, pictures, pose)


class DrawnPage:
    source_pixel = 0.0
    is_bilevel = False

    def __init__(self, page: pymupdf.Page, pictures: list[dict[str, Any]], pose: Pose | None) -> None:
        self._page, self._pictures, self._drawing = page, pictures, page.get_displaylist()
        self._size = page.rect.width, page.rect.height
        glimpse = pymupdf.Matrix(*[_GLIMPSE / max(self._size)] * 2)
        self._glimpse = _pixels(self._drawing.get_pixmap(matrix=glimpse, alpha=False))
        self.is_negative = is_negative(cv2.cvtColor(self._glimpse, cv2.COLOR_RGB2GRAY))
        self.pose = pose or self._find_pose()

    @cached_property
    def image(self) -> np.ndarray:
        return self.zoom(Box(0, 0, self.pose.width, self.pose.height), 1)[0]

    def colours(self, box: Box) -> np.ndarray:
        # Most grids are grey, which shows without the page being rendered once more.
        seen = self._glimpse[box.projected(self._to_glimpse).grown(1).slices()]
        if np.ptp(seen, axis=2).max(initial=0) <= _GREY_CHROMA and not self.is_negative:
            return self.image[box.slices()][..., None].repeat(3, axis=2)
        return self._colours[box.slices()]

    @cached_property
    def _to_glimpse(self) -> np.ndarray:
        return np.diag([*self._glimpse.shape[1::-1], 1]) @ self.pose.to_display

    @cached_property
    def _colours(self) -> np.ndarray:
        matrix = pymupdf.Matrix(*self._from_displayed(self.pose)[:2].T.ravel())
        return _pixels(self._drawing.get_pixmap(matrix=matrix, alpha=False))

    def zoom(self, box: Box, factor: float) -> tuple[np.ndarray, Box]:
        return self._render(self.pose, box, factor)

    def text_lines(self) -> list[TextLine]:
        shown = shown_lines(self._text, overprinted(self._page), self._from_unrotated, self.image)
        return lines_of(shown, self._from_unrotated, self.image)

    def characters(self, box: Box) -> list[Character]:
        return [character for character in self._characters if box.holds(character.box.x, character.box.y)]

    def has_picture_at(self, box: Box) -> float:
        for picture in self._pictures:
            place = Box(*picture["bbox"]).projected(self._from_unrotated)
            if place.shared_area(box) > _PICTURE_COVER * box.area:
                return math.sqrt(place.area / max(picture["width"] * picture["height"], 1))
        return 0.0

    @cached_property
    def _text(self) -> list[dict[str, Any]]:
        blocks = self._page.get_text("rawdict", flags=_TEXT_FLAGS)["blocks"]
        return [line for block in blocks for line in block.get("lines", [])]

    @cached_property
    def _characters(self) -> list[Character]:
        return characters_of(self._text, self._from_unrotated)

    @cached_property
    def _from_unrotated(self) -> np.ndarray:
        """Text and pictures are placed on the page as it is before its /Rotate; drawing is after."""
        turn = _rotation(self._page)
        return self._from_displayed(self.pose) @ np.array(
            [[turn.a, turn.c, turn.e], [turn.b, turn.d, turn.f], [0, 0, 1]]
        )

    def _from_displayed(self, pose: Pose) -> np.ndarray:
        return np.linalg.inv(np.diag([*self._size, 1]) @ pose.to_display)

    def _render(self, pose: Pose, box: Box, factor: float) -> tuple[np.ndarray, Box]:
        transform = scaling(factor) @ self._from_displayed(pose)
        clip = box.scaled(factor).projected(np.linalg.inv(transform))
        matrix = pymupdf.Matrix(*transform[:2].T.ravel())
        pixmap = self._drawing.get_pixmap(matrix=matrix, colorspace=pymupdf.csGRAY, clip=pymupdf.Rect(*clip))
        return 255 - _pixels(pixmap) if self.is_negative else _pixels(pixmap), Box(*pixmap.irect).scaled(1 / factor)

    def _find_pose(self) -> Pose:
        rect = self._page.rect
        factor = min(SURVEY_DPI / 72, _LONGEST_SURVEY / max(rect.width, rect.height))
        width, height = rect.width * factor, rect.height * factor
        pose = Pose(np.diag([1 / width, 1 / height, 1]), math.ceil(width), math.ceil(height))
        headings: Counter[int] = Counter()
        for line in self._text:
            degrees = math.degrees(math.atan2(line["dir"][1], line["dir"][0])) + self._page.rotation
            headings[round(degrees / 90) % 4] += sum(len(span["chars"]) for span in line["spans"])
        if headings.total() >= _FEWEST_CHARACTERS:
            return turned(pose, headings.most_common(1)[0][0])
        return turned(pose, quarter_turns(self._render(pose, Box(0, 0, width, height), 1)[0]))


def _pictures(page: pymupdf.Page) -> list[dict[str, Any]]:
    """The embedded pictures, apart from a backdrop. Each is as fine as its mask, which holds a compact scan's print."""
    stored, masks = page.get_images(), {}
    for xref, mask, width, height, *_ in stored:
        kind, stencil = page.parent.xref_get_key(xref, "Mask")
        if mask := mask or (kind == "xref" and int(stencil.split()[0])):
            sides = [page.parent.xref_get_key(mask, side)[1] for side in ("Width", "Height")]
            if all(map(str.isdigit, sides)) and int(sides[0]) > width:
                masks[width, height] = {"width": int(sides[0]), "height": int(sides[1])}
    pictures = [
        picture | masks.get((picture["width"], picture["height"]), {}) if picture["has-mask"] else picture
        for picture in (page.get_image_info() if stored else [])
    ]
    return [picture for picture in pictures if not _is_backdrop(picture, page)]


def _is_backdrop(picture: dict[str, Any], page: pymupdf.Page) -> bool:
    """Whether the picture fills the page, and a grid is ruled over it."""
    area = Box(*picture["bbox"]).area
    if area < _SCAN_COVER * page.rect.get_area():
        return False
    steps = (step for path in page.get_cdrawings() for step in path["items"])
    ruled = sum(kind == "re" or (kind == "l" and _is_rule(*ends)) for kind, *ends in steps)
    return ruled >= _FEWEST_RULES


def _is_rule(start: tuple[float, float], end: tuple[float, float]) -> bool:
    """Whether a line is exactly level or upright, and longer than a step of a pen's stroke."""
    short, long = sorted(abs(a - b) for a, b in zip(start, end))
    return short == 0 and long > _SHORTEST_RULE


def _scan_resolution(page: pymupdf.Page, pictures: list[dict[str, Any]]) -> float:
    """Pixels to the point, if the page is a picture with no visible text on it; else 0."""
    area = sum(Box(*picture["bbox"]).area for picture in pictures)
    if not pictures or area < _SCAN_COVER * page.rect.get_area():
        return 0.0
    invisible = 3
    if (
        sum(len(span["chars"]) for span in page.get_texttrace() if span["type"] != invisible and span["opacity"])
        > _SCAN_CHARACTERS
    ):
        return 0.0
    return max(math.sqrt(p["width"] * p["height"] / max(Box(*p["bbox"]).area, 1)) for p in pictures)


def _scan_matrix(page: pymupdf.Page, pictures: list[dict[str, Any]], resolution: float) -> pymupdf.Matrix:
    """Keeps the scan's own pixels where it can, since resampling blurs a copier's stipple."""
    largest = max(pictures, key=lambda picture: picture["width"] * picture["height"])
    most = (_LONGEST_COPY if largest["bpc"] == 1 else LONGEST_DETAIL) / max(page.rect.width, page.rect.height)
    place = pymupdf.Rect(largest["bbox"]) * _rotation(page)
    size = largest["width"], largest["height"]
    for width, height in (size, size[::-1]) if resolution <= most and not place.is_empty else ():
        across, down = width / place.width, height / place.height
        if max(abs(across / resolution - 1), abs(down / resolution - 1)) < _SAME_RESOLUTION:
            return pymupdf.Matrix(across, 0, 0, down, -place.x0 * across, -place.y0 * down)
    return pymupdf.Matrix(min(resolution, most), min(resolution, most))


def _rotation(page: pymupdf.Page) -> pymupdf.Matrix:
    """PyMuPDF's own matrix is shifted if the CropBox reaches beyond the page."""
    width, height = page.rect.width, page.rect.height
    turn = pymupdf.Matrix(page.rotation)
    turn.e, turn.f = {90: (width, 0), 180: (width, height), 270: (0, height)}.get(page.rotation, (0, 0))
    return turn


def _pixels(pixmap: pymupdf.Pixmap) -> np.ndarray:
    """A view of the pixmap's own memory, which keeps the pixmap alive."""
    shape = (pixmap.height, pixmap.width, pixmap.n)[: 2 + (pixmap.n > 1)]
    layout = {"version": 3, "typestr": "|u1", "shape": shape, "data": (pixmap.samples_ptr, True)}
    if not all(shape):
        return np.zeros(shape, np.uint8)
    return np.asarray(SimpleNamespace(pixmap=pixmap, __array_interface__=layout))


def _has_ending(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 4096, 0))
        return b"%%EOF" in file.read()
