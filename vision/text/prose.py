"""Lines of text on a page that has no text layer: where they are, and what they say."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.models.classifier import ARROWS, CLASS_INDEX, classify, normalise
from vision.pixels import Blobs, Zoom, block, components, inked_lanes
from vision.text import ocr

_FONT_SIZE = 30

# Width over height: of a box that is a line by itself, and the least for the short end of a paragraph.
_LONG_LINE, _SHORT_LINE = 2.2, 0.9
# A paragraph's next line starts within this many pixels of the one above. That one is at most this many of its heights
# away, and at least this many wide.
_ALIGNED, _NEXT_LINE, _FULL_LINE = 8, 2, 8
# Tesseract's confidence, out of 100, above which a line is taken for text.
_SURE_TEXT = 65
# A bold line's strokes are this many times as wide as is usual on the page.
_BOLD_STROKE = 1.22
# In font sizes: a taller box is no line of text.
_TALLEST_LINE = 3.5
# In heights of a tall letter: the least for a letter that marks the baseline, and the least bow worth straightening.
_STANDING, _LEAST_BOW = 0.55, 0.12
# In the same unit: ink wholly this far below or above the baseline belongs to another line.
_FOREIGN_BELOW, _FOREIGN_ABOVE = 0.15, 1.05
# In grey levels: how much darker than its surroundings writing is.
_INK_CONTRAST = 70
# A letter, or a run of touching ones: its greatest height in pixels, greatest width in heights, and least share of its
# box.
_TALLEST_LETTER, _WIDEST_RUN, _LETTER_FILL = 70, 14, 0.08
# In pixels: a mark may be an arrow if its shorter side, and its width plus height, exceed these.
_ARROW_SIDE, _ARROW_SIZE = 7, 26
# In pixels: a known box taller than this is taken for a grid, and arrows are looked for this close to it.
_LOWEST_GRID, _ARROW_REACH = 45, 130
# The probability from which a mark is an arrow and no letter.
_SURE_ARROW = 0.8
# In pixels: a word must be higher than this to start a line, and a line higher than this to be kept.
_LOWEST_WORD, _LOWEST_LINE = 5, 6
# The parts of one line differ in height by less than this ratio.
_HEIGHT_RATIO = 2.2
# Two pieces are joined if they share this much of the lower one's height. In heights of the higher one, they are at
# most this far apart and one is at least this wide.
_BRIDGE_LEVEL, _BRIDGE_GAP, _BRIDGE_WIDTH = 0.6, 1.4, 3
# Two touching lines are parted at a row with at most this share of the ink of either one's fullest row.
_WAIST = 0.2
# The widest gap between a line's words, in pixels and in heights of the line.
_WORD_GAP_PIXELS, _WORD_GAP = 60, 1.15
# In heights of a line: once it is this wide, a piece this tall is a drawing.
_SETTLED_WIDTH, _DRAWING_HEIGHT = 6, 1.45
# The height of a tall letter, in font sizes.
_TALL_LETTER = 0.74


class TextLine(NamedTuple):
    """`size` is the font's, in page pixels."""

    text: str
    box: Box
    size: float
    bold: bool
    is_ocr: bool = False


def find_lines(page: np.ndarray, known: Sequence[Box]) -> list[Box]:
    """Where lines of writing stand outside the `known` boxes. A short one counts as the end of a paragraph."""
    boxes = _with_spread_lines_joined(_line_boxes(letter_mask(page, known)))
    long = [box for box in boxes if box.width > _LONG_LINE * box.height]
    short = [box for box in boxes if _SHORT_LINE * box.height < box.width <= _LONG_LINE * box.height]
    return long + [box for box in short if _is_next_line(box, long)]


def _with_spread_lines_joined(boxes: list[Box]) -> list[Box]:
    """Justified text may spread a line's words far apart. Together they are as wide as the line below them."""
    for full in [box for box in boxes if box.width > _FULL_LINE * box.height]:
        above = Box(full.left, full.y - _NEXT_LINE * full.height, full.right, full.top)
        row = [box for box in boxes if above.holds(box.x, box.y) and box.height < _DRAWING_HEIGHT * full.height]
        whole = Box.union(row or [full])
        is_flush = max(abs(whole.left - full.left), abs(whole.right - full.right)) < _ALIGNED
        if len(row) > 1 and is_flush and whole.height < _DRAWING_HEIGHT * full.height:
            boxes = [whole, *(box for box in boxes if box not in row)]
    return boxes


def _is_next_line(box: Box, lines: Sequence[Box]) -> bool:
    return any(
        abs(o.left - box.left) < _ALIGNED
        and 0 < box.y - o.y < _NEXT_LINE * o.height
        and o.width > _FULL_LINE * o.height
        for o in lines
    )


def read_lines(boxes: Sequence[Box], zoom: Zoom) -> list[TextLine]:
    if not boxes:
        return []
    detail, covered = zoom(Box.union(boxes).grown(4), 2)
    factor = detail.shape[1] / covered.width
    cuttings = [detail[box.grown(2).shifted(-covered.left, -covered.top).scaled(factor).slices()] for box in boxes]
    cuttings = [_straightened(cutting) for cutting in cuttings]
    sizes, strokes = np.array([_measure(cutting) for cutting in cuttings]).T
    found = ocr.read_lines([_resized(cutting, _FONT_SIZE / size) for cutting, size in zip(cuttings, sizes)])
    # Tesseract reads words into any drawing, with low confidence. An answer key that ends a paragraph gets low
    # confidence too, so it is kept if it follows a sure line.
    sure = [box for box, (_, confidence) in zip(boxes, found) if confidence > _SURE_TEXT]
    texts = [text if box in sure or _is_next_line(box, sure) else "" for box, (text, _) in zip(boxes, found)]
    usual = float(np.median(np.repeat(strokes, [len(text) + 1 for text in texts])))
    return [
        TextLine(text, box, float(size / factor), bool(stroke > _BOLD_STROKE * usual), is_ocr=True)
        for text, box, size, stroke in zip(texts, boxes, sizes, strokes)
        # The specks of a stippled drawing are far smaller than the line that they seem to form.
        if text and box.height < _TALLEST_LINE * size / factor
    ]


def _straightened(cutting: np.ndarray) -> np.ndarray:
    """Level a bowed line by the feet of its letters, and wipe off what reaches in from the lines above and below."""
    paper = int(np.percentile(cutting, 90))
    letters = Blobs.of(cutting < (int(cutting.min()) + paper) / 2)
    left, top, width, height = letters.stats[:, :4].T
    middles, feet = left + width / 2, top + height
    is_whole = (top > 0) & (feet < len(cutting))
    tall = float(np.percentile(height[is_whole], 88)) if is_whole.sum() >= 10 else 0.0
    standing = is_whole & (height > _STANDING * tall)
    if not tall or standing.sum() < 8:
        return cutting
    weights = np.ones(standing.sum())
    terms = np.vander(middles[standing] / cutting.shape[1], 2 + (len(weights) > 20))
    for _ in range(6):
        curve = np.linalg.lstsq(terms * weights[:, None], feet[standing] * weights)[0]
        weights = 1 / (1 + ((terms @ curve - feet[standing]) / (0.08 * tall)) ** 2) ** 0.7
    levels, sag = (np.polyval(curve, xs / cutting.shape[1]) for xs in (middles, np.arange(cutting.shape[1])))
    is_foreign = (top > levels + _FOREIGN_BELOW * tall) | (feet < levels - _FOREIGN_ABOVE * tall)
    cleaned = np.where(cv2.dilate(letters.mask(is_foreign), block(3)), paper, cutting).astype(np.uint8)
    if np.ptp(sag) < _LEAST_BOW * tall:
        return cleaned
    ys, xs = np.mgrid[-round(1.3 * tall) : round(0.5 * tall), : cutting.shape[1]].astype(np.float32)
    return cv2.remap(cleaned, xs, (ys + sag).astype(np.float32), cv2.INTER_CUBIC, borderValue=paper)


def _resized(cutting: np.ndarray, factor: float) -> np.ndarray:
    factor = min(max(factor, 0.3), 3)
    return cv2.resize(
        cutting, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC if factor > 1 else cv2.INTER_AREA
    )


def letter_mask(page: np.ndarray, known: Sequence[Box] = ()) -> np.ndarray:
    """A mask of the ink that is small enough to be writing."""
    ink = (cv2.morphologyEx(page, cv2.MORPH_BLACKHAT, block(15)) > _INK_CONTRAST).view(np.uint8)
    for box in known:
        ink[box.grown(3).slices()] = 0
    # Where the text is known, few rows have any ink left.
    rows = inked_lanes(ink.max(axis=1)) or [0]
    blobs = Blobs.of(ink[rows])
    _, _, width, height, area = blobs.stats.T
    is_letter = (
        (height < _TALLEST_LETTER)
        & (width < _WIDEST_RUN * height.clip(3, None))
        & (area > 3)
        & (area > _LETTER_FILL * width * height)
    )
    # An arrow beside a paragraph must not be swallowed by one of its lines.
    broad = blobs.indices(is_letter & (np.minimum(width, height) > _ARROW_SIDE) & (width + height > _ARROW_SIZE))
    grids = [box for box in known if box.height > _LOWEST_GRID]
    boxes = ((i, (box := blobs.box(i)).shifted(0, rows[int(box.top)] - box.top)) for i in broad if grids)
    near = [i for i, box in boxes if any(grid.distance(box) < _ARROW_REACH for grid in grids)]
    odds = classify([normalise(blobs.shape(index).view(np.uint8) * 255) for index in near])
    is_letter[near] &= odds[:, [CLASS_INDEX[name] for name in ARROWS]].sum(axis=1) < _SURE_ARROW
    ink[rows] = blobs.mask(is_letter)
    return ink


def _line_boxes(letters: np.ndarray) -> list[Box]:
    words = components(cv2.morphologyEx(letters, cv2.MORPH_CLOSE, block(7, 1)))
    boxes = [part for word in words for part in _rows(word.box, word.own)]
    lines: list[list[Box]] = []
    for box in sorted(boxes):
        line = next((line for line in reversed(lines[-150:]) if _continues(line, box)), None)
        if line is not None:
            line.append(box)
        elif box.height > _LOWEST_WORD:
            lines.append([box])
    pieces = [part for box in map(Box.union, lines) for part in _rows(box, letters[box.slices()])]
    return [box for box in _bridged(pieces) if box.height > _LOWEST_LINE]


def _bridged(pieces: list[Box]) -> list[Box]:
    """Join pieces of a line that wide spaces or low words left apart. Clues are too short to be joined."""
    lines: list[Box] = []
    for piece in sorted(pieces):
        for index, line in enumerate(lines):
            low, high = sorted((line.height, piece.height))
            is_level = (
                line.shared_height(piece) > _BRIDGE_LEVEL * low
                and high < _HEIGHT_RATIO * low
                and not _dwarfs(piece, line)
            )
            if (
                is_level
                and piece.left - line.right < _BRIDGE_GAP * high
                and max(line.width, piece.width) > _BRIDGE_WIDTH * high
            ):
                lines[index] = Box.union([line, piece])
                break
        else:
            lines.append(piece)
    return lines


def _rows(box: Box, shape: np.ndarray) -> list[Box]:
    """Part two words or lines that touch, descender to ascender."""
    third = len(shape) // 3
    if third < 8 or box.width < 0.7 * box.height:
        return [box]
    counts = shape.sum(axis=1)
    waist = third + int(counts[third:-third].argmin())
    if counts[waist] > _WAIST * min(counts[:waist].max(), counts[waist:].max()):
        return [box]
    halves = (0, shape[:waist]), (waist + 1, shape[waist + 1 :])
    tight = [(top, cv2.boundingRect(half.astype(np.uint8))) for top, half in halves]
    return [Box(x, y, x + w, y + h).shifted(box.left, box.top + top) for top, (x, y, w, h) in tight]


def _continues(line: list[Box], word: Box) -> bool:
    if word.left - line[-1].right > _WORD_GAP_PIXELS:
        return False
    last = Box.union(line[-3:])
    level = last.shared_height(word) > 0.5 * min(last.height, word.height)
    is_near = word.left - last.right < _WORD_GAP * last.height
    return level and is_near and word.height < _HEIGHT_RATIO * last.height and not _dwarfs(word, Box.union(line))


def _dwarfs(piece: Box, line: Box) -> bool:
    """Whether `piece` is too tall for `line`: a long line already has tall letters, so this is a drawing."""
    return line.width > _SETTLED_WIDTH * line.height and piece.height > _DRAWING_HEIGHT * line.height


def _measure(cutting: np.ndarray) -> tuple[float, float]:
    """The font size and the stroke width of a line, in pixels."""
    ink = cutting < (int(cutting.min()) + int(cutting.max())) / 2
    heights = Blobs.of(ink).stats[1:, 3]
    if not heights.size:
        return float(len(cutting)), 0.0
    runs = max(int((ink[:, 1:] & ~ink[:, :-1]).sum()), 1)
    darkness = (int(cutting.max()) - cutting.astype(float)).clip(25, None) - 25
    return max(float(np.percentile(heights, 88)) / _TALL_LETTER, 4.0), float(darkness.sum()) / runs / 230
