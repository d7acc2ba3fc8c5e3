"""Straightened pictures of a grid on its page."""

import base64
import io
from collections.abc import Sequence

import cv2
import numpy as np
import pymupdf
from PIL import Image

from ingest.outputs.originals import ink_in, pixels_of
from ingest.outputs.placement import Placement
from vision.geometry import Box
from vision.pixels import scaling, translation, warp

_CROP_PIXELS, _CELL_PIXELS = 900, 64
# In cells: ink this near to what was read may belong to the puzzle, unless it goes on beyond the reach.
_NEAR, _REACH = 0.8, 3
# In cells: the blank rim of a crop, and how far a mark's ink may pass its box.
RIM, _SPILL = 0.3, 0.12
# As shares of the page's longer side: the gaps between the words and between the lines of a paragraph.
_WORD_GAP, _LINE_GAP = 0.014, 0.006


def tidy_crop(page: pymupdf.Page, placement: Placement, marks: Sequence[Box], least: Box) -> tuple[Box, str]:
    """A view that holds `least`, and its picture. Other print is shown whole or, like a neighbour, not at all."""
    assert placement.to_page is not None
    wide, scale = least.grown(_REACH), _scale(least)
    pixels = _straightened(page, placement.to_page, wide, scale)

    def within(box: Box) -> tuple[slice, slice]:
        return box.shifted(-wide.left, -wide.top).scaled(scale).slices()

    is_own = np.zeros(pixels.shape[:2], bool)
    for box in (placement.bounds, *marks):
        is_own[within(box.grown(_SPILL))] = True
    side = max(page.rect.width, page.rect.height) / placement.pitch * scale
    gaps = np.ones([int(min(gap * side, scale)) | 1 for gap in (_LINE_GAP, _WORD_GAP)], np.uint8)
    ink = ink_in(pixels) * ~is_own
    _, blobs, extents, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, gaps))
    is_cut = _found_in(blobs, len(extents), np.s_[:2], np.s_[-2:], np.s_[:, :2], np.s_[:, -2:])
    is_whole = _found_in(blobs, len(extents), within(least.grown(_NEAR))) & ~is_cut
    # Lines that run on from the grid show that it was cut wrongly.
    is_joined = _found_in(blobs, len(extents), within(placement.bounds.grown(_SPILL + 2 / scale)))
    shown = [Box(x, y, x + w, y + h).scaled(1 / scale).shifted(*wide[:2]) for x, y, w, h, _ in extents[is_whole]]
    view = Box.union([least, *shown]).grown(RIM)
    view = Box(*np.clip(view, wide[:2] * 2, wide[2:] * 2).tolist())
    is_foreign = ~(is_whole | is_joined) & (np.arange(len(extents)) > 0)
    is_blanked = cv2.dilate(is_foreign[blobs].astype(np.uint8), np.ones((7, 7), np.uint8)).astype(bool) & ~is_own
    if (paper := pixels[within(view)][~(is_own | is_blanked)[within(view)]]).size:
        pixels[is_blanked] = np.median(paper[::7], axis=0)
    return view, _address(pixels[within(view)])


def _found_in(blobs: np.ndarray, count: int, *parts: slice | tuple[slice, slice]) -> np.ndarray:
    """For each blob, whether it reaches into one of the parts. The first blob is the paper, which does not count."""
    found = np.zeros(count, bool)
    for part in parts:
        found[blobs[part]] = True
    found[0] = False
    return found


def _scale(view: Box) -> float:
    return min(_CELL_PIXELS, _CROP_PIXELS / view.extent)


def _straightened(page: pymupdf.Page, to_page: np.ndarray, view: Box, scale: float) -> np.ndarray:
    area = view.projected(to_page)
    zoom = scale * view.extent / area.extent
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=pymupdf.Rect(*area) & page.rect)
    to_pixels = (
        translation(-pixmap.x, -pixmap.y) @ scaling(zoom) @ to_page @ translation(*view[:2]) @ scaling(1 / scale)
    )
    pixels, size = pixels_of(pixmap), (view.width * scale, view.height * scale)
    paper = np.median(pixels[::8, ::8], axis=(0, 1))
    return np.dstack([warp(pixels[..., colour], to_pixels, *size, int(paper[colour])) for colour in range(3)])


def _address(pixels: np.ndarray) -> str:
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "WEBP", quality=80, method=2)
    return f"data:image/webp;base64,{base64.b64encode(stream.getvalue()).decode()}"
