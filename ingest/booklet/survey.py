"""The first look at a page: its lines of text and its grids."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.booklet.text_lines import WORD, is_prose
from ingest.documents.page import Page, Pose
from vision.geometry import Box
from vision.lattice.bending import prominence
from vision.lattice.extent import is_framed
from vision.lattice.finding import find_lattices, without_overlaps
from vision.lattice.mesh import Lattice, crossings
from vision.page.paper import is_screenshot
from vision.pixels import Blobs, block
from vision.text import ocr
from vision.text.prose import TextLine, find_lines, read_lines

SKETCH_PITCH = 12
# Where a page's head ends and its foot begins, as shares of its height.
_HEAD, _FOOT = 0.135, 0.9
# In pixels: the widest gap within one drawing, and the shortest side of a puzzle.
_PICTURE_GAP, _SMALLEST_PICTURE = 64, 100

# The greatest size of a logo: alone on a page, as a share of the page's width; in a head or foot, of its height.
_LONE_LOGO, _MARGIN_LOGO = 0.115, 0.075
# This many lattices of one shape on a page are no logos.
_MANY_ALIKE = 4
# A line of text is in a lattice if this share of it is. A table has at least this many such lines for each row.
_LINE_INSIDE, _TABLE_LINES = 0.8, 0.6
# A plate is longer than this many cells, and twice as long as it is wide, give or take the second.
_SHORTEST_PLATE, _PLATE_SLACK = 0.8, 0.45
# A list has at least this many plates, which cover this share of the lattice that was taken for a grid.
_FEWEST_PLATES, _PLATED_SHARE = 6, 0.45
# As a share of the page's usual font size: anything smaller that OCR reads is an ornament.
_SMALLEST_TYPE = 0.5
# A grey level. Darker pixels count as the ink of a picture.
_INK = 200
# As a share of the page's width: a longer line is a rule between sections.
_SECTION_RULE = 0.6
# As a share of a picture's area: with more prose in it, it is a frame around text.
_MOST_PROSE = 0.15
# A mean grey level. A sentence is blanked only if its box is lighter, as it is on plain paper.
_PLAIN_GROUND = 160
# The magnifications at which a scan is searched again: two for close-ups, and one for giant grids.
_OTHER_SCALES = (0.55, 0.3, 2.0)
# A grey level. A page may hold a dark board if this share of it is darker; a board is light if this share is not.
_DARK, _BOARD_SHARE, _LIGHT_SHARE = 128, 0.08, 0.3
# A lattice that text runs into is still a grid from this `prominence` on.
_CLEAR_PROMINENCE = 10
# A box is in the text layer already if the layer's lines cover this share of it.
_KNOWN_SHARE = 0.25
# Writing has at least this many separate marks for each height of its length.
_MARKS_PER_HEIGHT = 0.5
# It is a row of rings if more than this share of them have one size both ways.
_RINGS_SHARE = 0.7
# Width over height: of an unread box that may be worth OCR, and summed over those that make a paragraph.
_LINE_ASPECT, _PARAGRAPH_LENGTH = 3, 60
# In characters: a text layer with less prose probably lacks some of the page's text.
_LEAST_PROSE = 150
# How close above prose an unread heading stands, in font sizes, and how close above a grid a label, in cells.
_HEADING_GAP, _LABEL_GAP = 2, 3


@dataclass(frozen=True)
class Survey:
    number: int
    pose: Pose
    lines: list[TextLine]
    lattices: list[Lattice]
    # A small picture of each grid, which tells a printed solution from the next puzzle.
    sketches: list[np.ndarray]
    # Large drawings in which no grid was found. Under a heading, such a drawing is probably its puzzle.
    pictures: list[Box]
    is_scan: bool
    lacks_ocr: bool


def survey(page: Page, number: int) -> Survey:
    written = page.text_lines()
    image = _without_sentences(page.image, written)
    lattices = _lattices(page, image)
    lattices = [one for one in lattices if not (_is_logo(one, lattices, page.pose) or _is_table(one, written))]
    lattices = [one for one in lattices if not _is_list_of_dominoes(one, image)]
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
        # Skip boxes that overlap the text layer: they hold only the ruling between characters that are known.
        lines += _without_ornaments(read_lines([box for box in unread if not _overlaps(box, lines)], page.zoom))
    lines.sort(key=lambda line: (line.box.y, line.box.left))
    sketches = [_sketch(page.image, lattice) for lattice in lattices]
    pictures = _pictures(page.image, lines, lattices)
    lacks_ocr = needs_ocr and not ocr.is_available()
    return Survey(number, page.pose, lines, lattices, sketches, pictures, bool(page.source_pixel), lacks_ocr)


def _is_logo(lattice: Lattice, lattices: list[Lattice], pose: Pose) -> bool:
    """A small pattern of boxes in the page's head or foot, unless it is one of many; or a tiny one on a title page."""
    box = lattice.box
    is_aside = box.bottom < _HEAD * pose.height or box.top > _FOOT * pose.height
    alike = [other for other in lattices if other.mesh.shape == lattice.mesh.shape]
    is_lone_speck = (
        len(lattices) == 1 and box.extent < _LONE_LOGO * pose.width and lattice.rows < 7 and pose.height > pose.width
    )
    return is_lone_speck or (is_aside and box.height < _MARGIN_LOGO * pose.height and len(alike) < _MANY_ALIKE)


def _is_table(lattice: Lattice, lines: list[TextLine]) -> bool:
    """Whether the lattice is a table: it holds words, which a puzzle's cells do not."""
    box = lattice.box
    worded = [
        line
        for line in lines
        if box.shared_area(line.box) > _LINE_INSIDE * line.box.height * min(line.box.width, box.width)
    ]
    return sum(is_prose(line) and not line.text.isupper() for line in worded) >= max(3, _TABLE_LINES * lattice.rows)


def _is_list_of_dominoes(lattice: Lattice, image: np.ndarray) -> bool:
    """Whether it lies on plates that stand apart. Those of a list all lie one way, unlike those of a puzzle."""
    around = lattice.box.grown(lattice.pitch)
    blobs = Blobs.of(image[around._replace(left=max(around.left, 0), top=max(around.top, 0)).slices()] < _INK)
    width, height = blobs.stats[1:, 2:4].T
    short, long = np.minimum(width, height), np.maximum(width, height)
    is_plate = (np.abs(long / short - 2) < _PLATE_SLACK) & (long > _SHORTEST_PLATE * lattice.pitch)
    # The frame of a narrow grid has the shape of a plate too.
    is_plate &= width * height < lattice.box.area / 2
    is_covered = (width * height)[is_plate].sum() > _PLATED_SHARE * lattice.box.area
    is_parallel = len(set((width > height)[is_plate])) == 1
    return bool(is_covered and is_parallel and is_plate.sum() >= _FEWEST_PLATES)


def _without_ornaments(lines: list[TextLine]) -> list[TextLine]:
    """Drop the tiny words that tesseract reads into a dashed underline or a logo."""
    usual = np.median([line.size for line in lines for _ in line.text] or [0])
    return [line for line in lines if line.size > _SMALLEST_TYPE * usual]


def _pictures(image: np.ndarray, lines: list[TextLine], lattices: list[Lattice]) -> list[Box]:
    """Clusters of ink that are neither text, nor a frame around text, nor part of a grid."""
    ink = (image < _INK).view(np.uint8)
    prose = [line.box for line in lines if is_prose(line)]
    for box in prose:
        ink[box.grown(4).slices()] = 0
    small = cv2.dilate(ink, block(5))[2::4, 2::4].copy()
    # Rules between the sections would join everything.
    rules, length = np.zeros_like(small), _SECTION_RULE * small.shape[1]
    if (are_full := small.sum(axis=1) > length / 2).any():
        rules[are_full] = cv2.morphologyEx(small[are_full], cv2.MORPH_OPEN, block(length, 1))
    small[cv2.dilate(rules, block(3)) > 0] = 0
    clusters = Blobs.of(cv2.dilate(small, block(_PICTURE_GAP / 4)))
    boxes = [clusters.box(index).scaled(4).grown(-_PICTURE_GAP / 2) for index in clusters.indices()]
    return [
        box
        for box in boxes
        if min(box.width, box.height) > _SMALLEST_PICTURE
        and not any(box.shared_area(lattice.box) for lattice in lattices)
        and sum(box.shared_area(line) for line in prose) < _MOST_PROSE * box.area
    ]


def _without_sentences(image: np.ndarray, lines: list[TextLine]) -> np.ndarray:
    """Text that is known already need not be searched for grids."""
    blanked = image.copy()
    for line in lines:
        area, words = blanked[line.box.slices()], len(WORD.findall(line.text))
        if words > 3 and area.size and area.max() == 255 and area.mean() > _PLAIN_GROUND:
            area[:] = 255
        elif words > 1 and (area := blanked[line.box.grown(2).slices()]).size:
            # A label or a banner's title goes only if no stroke runs into it.
            rim = np.concatenate([area[0], area[-1], area[:, 0], area[:, -1]])
            area[:] = rim[0] if rim.min() == rim.max() else area
    return blanked


def _lattices(page: Page, image: np.ndarray) -> list[Lattice]:
    """A close-up photograph has broader lines than a page, and a giant grid finer ones, so try other scales too."""
    found = _of_either_polarity(image, page)
    whole = Box(0, 0, page.pose.width, page.pose.height)
    for factor in _OTHER_SCALES if page.source_pixel else ():
        if not any(min(lattice.rows, lattice.cols) > 3 for lattice in found):
            picture, covered = page.zoom(whole, factor)
            scale = covered.width / picture.shape[1]
            found = [
                replace(lattice, mesh=lattice.mesh * scale) for lattice in _of_either_polarity(picture, page)
            ] or found
    return found


def _of_either_polarity(image: np.ndarray, page: Page) -> list[Lattice]:
    """An app may show a light board on a dark page, or a dark board on a light one."""
    is_scan = bool(page.source_pixel)
    found = find_lattices(image, is_scan)

    def is_light(lattice: Lattice) -> bool:
        return bool(np.mean((image[lattice.box.slices()] < _DARK) == page.is_negative) > _LIGHT_SHARE)

    if not _may_hold_board(image) or not (page.is_negative or is_screenshot(image)):
        return found
    # The black cells of a light grid are no dark board, and its negative is slow to search.
    rest = image.copy()
    for lattice in () if page.is_negative else filter(is_light, found):
        rest[lattice.box.slices()] = 255
    if not _may_hold_board(rest):
        return found
    negative = find_lattices(255 - rest, is_scan)
    lights, darks = (negative, found) if page.is_negative else (found, negative)
    fitting = [*filter(is_light, lights), *(lattice for lattice in darks if not is_light(lattice))]
    return without_overlaps(sorted(fitting, key=lambda lattice: -lattice.rows * lattice.cols) + found)


def _may_hold_board(image: np.ndarray) -> bool:
    return bool(np.mean(image[::4, ::4] < _DARK) >= _BOARD_SHARE)


def _is_in_prose(lattice: Lattice, lines: list[Box], image: np.ndarray) -> bool:
    """Whether lines of text run into the lattice, and its own lines are only their letters."""
    box = lattice.box
    cut = [line for line in lines if box.top < line.y < box.bottom and line.distance(box) < line.height + 6]
    count = sum(line.width > 2 * line.height > 1.1 * lattice.pitch for line in cut)
    if lattice.hexagonal:
        return False
    # Dashed lines are faint too, but within a frame.
    is_faint = prominence(lattice, image) < _CLEAR_PROMINENCE and not is_framed(lattice, image)
    return (count > 1 and is_faint) or ((is_faint or lattice.cols >= 2 * lattice.rows) and _holds_words(lattice, image))


def _holds_words(lattice: Lattice, image: np.ndarray) -> bool:
    """Whether this is a scanned table, whose words run from cell to cell."""
    inside = image[lattice.box.slices()]
    words = [box for box in find_lines(inside, []) if box.width > 1.3 * lattice.pitch > 1.6 * box.height]
    return sum(_has_letters(inside[box.slices()]) for box in words) >= max(3, _TABLE_LINES * lattice.rows)


def _overlaps(box: Box, lines: list[TextLine]) -> bool:
    return sum(box.shared_area(line.box) for line in lines) > _KNOWN_SHARE * box.area


def _has_letters(cutting: np.ndarray) -> bool:
    """Whether it has as many separate marks as a line of that length, unlike a part of a drawing."""
    sides = Blobs.of(cutting < (int(cutting.min()) + int(cutting.max())) / 2).stats[1:, 2:4]
    # The rings for an answer are all as wide as they are high.
    is_rings = sides.size and np.mean(np.abs(sides - np.median(sides)).max(axis=1) <= 1) > _RINGS_SHARE
    return len(sides) >= max(3, _MARKS_PER_HEIGHT * cutting.shape[1] / len(cutting)) and not is_rings


def _worth_reading(unread: list[Box], lines: list[TextLine], lattices: list[Lattice]) -> bool:
    """A logo is not worth a call of tesseract; a heading, a label or a paragraph drawn as outlines is."""
    prose = [line for line in lines if is_prose(line)]
    long = [box for box in unread if box.width > _LINE_ASPECT * box.height]
    if sum(len(line.text) for line in prose) < _LEAST_PROSE:
        return bool(long)
    heads_prose = any(
        0 < line.box.top - box.bottom < _HEADING_GAP * line.size and line.box.shared_width(box) > 0
        for box in long
        for line in prose
    )
    labels_grid = any(
        0 < grid.box.top - box.bottom < _LABEL_GAP * grid.pitch and grid.box.shared_width(box) > 0
        for box in long
        for grid in lattices
    )
    return heads_prose or labels_grid or sum(box.width / box.height for box in long) > _PARAGRAPH_LENGTH


def _sketch(image: np.ndarray, lattice: Lattice) -> np.ndarray:
    fine = 3 * SKETCH_PITCH
    xs, ys = ((np.arange(count * SKETCH_PITCH) + 0.5) / SKETCH_PITCH for count in (lattice.cols, lattice.rows))
    size = lattice.cols * fine, lattice.rows * fine
    places = cv2.resize((lattice.on_page(crossings(xs, ys)) - 0.5).astype(np.float32), size)
    picture = cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=255)
    return 255 - cv2.resize(picture, (len(xs), len(ys)), interpolation=cv2.INTER_AREA)
