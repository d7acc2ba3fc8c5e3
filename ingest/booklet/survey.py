"""The first look at a page: its lines of text and its grids."""

import re
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.documents.page import Page, Pose
from vision import ocr
from vision.finding import find_lattices
from vision.finding.bending import prominence
from vision.geometry import Blobs, Box
from vision.lattice import Lattice, crossings
from vision.prose import TextLine, find_lines, read_lines

SKETCH_PITCH = 12
# A word has a vowel beside a consonant, which a row of rings or of cipher letters does not.
_WORD = re.compile(
    r"(?=[A-Za-z]*(?:[a-z]{2}|[A-Z]{4}))[A-Za-z]*(?i:[aeiuy][b-df-hj-np-tv-z]|o[b-df-hj-np-tvwyz])[A-Za-z]*"
)


@dataclass(frozen=True)
class Survey:
    number: int
    pose: Pose
    lines: list[TextLine]
    lattices: list[Lattice]
    # A small picture of each grid, which tells a printed solution from the next puzzle.
    sketches: list[np.ndarray]
    is_scan: bool
    lacks_ocr: bool


def is_prose(line: TextLine) -> bool:
    return any(len(word) > 2 and not set(word.upper()) <= set("OCQGDU") for word in _WORD.findall(line.text))


def survey(page: Page, number: int) -> Survey:
    written = page.text_lines()
    image = _without_sentences(page.image, written)
    lattices = _lattices(page, image)
    grids = [lattice.box for lattice in lattices]
    lines = [line for line in written if not any(grid.holds(line.box.x, line.box.y) for grid in grids)]
    unread = find_lines(image, [*grids, *(line.box for line in lines)])
    if page.source_pixel and (in_prose := [one for one in lattices if _is_in_prose(one, unread, page.image)]):
        lattices = [lattice for lattice in lattices if lattice not in in_prose]
        unread = find_lines(page.image, [lattice.box for lattice in lattices])
    needs_ocr = _worth_reading(
        [box for box in unread if page.source_pixel or _has_letters(image[box.slices()])], lines, lattices
    )
    if needs_ocr:
        # What overlaps the text layer is only the ruling between its characters.
        lines += read_lines([box for box in unread if not _overlaps(box, lines)], page.zoom)
    lines.sort(key=lambda line: (line.box.y, line.box.left))
    sketches = [_sketch(page.image, lattice) for lattice in lattices]
    return Survey(
        number, page.pose, lines, lattices, sketches, bool(page.source_pixel), needs_ocr and not ocr.is_available()
    )


def _without_sentences(image: np.ndarray, lines: list[TextLine]) -> np.ndarray:
    """Text that is known already need not be searched for grids."""
    blanked = image.copy()
    for line in lines:
        area = blanked[line.box.slices()]
        if len(_WORD.findall(line.text)) > 3 and area.size and area.max() == 255 and area.mean() > 160:
            area[:] = 255
    return blanked


def _lattices(page: Page, image: np.ndarray) -> list[Lattice]:
    """A close-up photograph has broader lines than a page, and a giant grid finer ones, so try other scales too."""
    found = find_lattices(image, bool(page.source_pixel))
    whole = Box(0, 0, page.pose.width, page.pose.height)
    for factor in (0.55, 0.3, 2.0) if page.source_pixel else ():
        if not any(min(lattice.rows, lattice.cols) > 3 for lattice in found):
            picture, covered = page.zoom(whole, factor)
            scale = covered.width / picture.shape[1]
            found = [
                Lattice(lattice.mesh * scale, lattice.hexagonal) for lattice in find_lattices(picture, True)
            ] or found
    return found


def _is_in_prose(lattice: Lattice, lines: list[Box], image: np.ndarray) -> bool:
    """Whether lines of text run into the lattice, and its own lines are only their letters."""
    box = lattice.box
    cut = [line for line in lines if box.top < line.y < box.bottom and line.distance(box) < line.height + 6]
    count = sum(line.width > 2 * line.height > 1.1 * lattice.pitch for line in cut)
    return count > 1 and prominence(lattice, image) < 10


def _overlaps(box: Box, lines: list[TextLine]) -> bool:
    return sum(box.shared_area(line.box) for line in lines) > 0.25 * box.area


def _has_letters(cutting: np.ndarray) -> bool:
    """Whether it has as many separate marks as a line of that length, unlike a part of a drawing."""
    marks = Blobs.of(cutting < (int(cutting.min()) + int(cutting.max())) / 2).indices()
    return len(marks) >= max(3, 0.5 * cutting.shape[1] / len(cutting))


def _worth_reading(unread: list[Box], lines: list[TextLine], lattices: list[Lattice]) -> bool:
    """A logo is not worth a call of tesseract; a heading, a label or a paragraph drawn as outlines is."""
    prose = [line for line in lines if is_prose(line)]
    long = [box for box in unread if box.width > 3 * box.height]
    if sum(len(line.text) for line in prose) < 150:
        return bool(long)
    heads_prose = any(
        0 < line.box.top - box.bottom < 2 * line.size and line.box.shared_width(box) > 0
        for box in long
        for line in prose
    )
    labels_grid = any(
        0 < grid.box.top - box.bottom < 3 * grid.pitch and grid.box.shared_width(box) > 0
        for box in long
        for grid in lattices
    )
    return heads_prose or labels_grid or sum(box.width / box.height for box in long) > 60


def _sketch(image: np.ndarray, lattice: Lattice) -> np.ndarray:
    fine = 3 * SKETCH_PITCH
    xs, ys = ((np.arange(count * SKETCH_PITCH) + 0.5) / SKETCH_PITCH for count in (lattice.cols, lattice.rows))
    size = lattice.cols * fine, lattice.rows * fine
    places = cv2.resize((lattice.on_page(crossings(xs, ys)) - 0.5).astype(np.float32), size)
    picture = cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=255)
    return 255 - cv2.resize(picture, (len(xs), len(ys)), interpolation=cv2.INTER_AREA)
