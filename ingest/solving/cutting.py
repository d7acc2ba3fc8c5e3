"""Cuts a grid out of its page, as a diagram with what the page says around it."""

import re
from dataclasses import replace

import numpy as np

from ingest.booklet.headings import parse_heading
from ingest.booklet.labels import is_label
from ingest.booklet.layout import PageGrid
from ingest.booklet.text_lines import is_prose
from ingest.documents.page import Page
from vision.drawing import SUPPLIES, Hint
from vision.geometry import Box
from vision.ink.diagram import Diagram
from vision.ink.flattening import flatten
from vision.ink.witnesses import Character
from vision.lattice.mesh import Lattice
from vision.pixels import Blobs
from vision.text.prose import TextLine

# In cells. A legend beside a grid is a whole line of text.
_NARROW_MARGIN, _LEGEND_MARGIN = 4, 7
_FOOT = 0.93
# The rule under a header spans this share of the page, and this many times the grid, as no line of a clue band does.
_RULE_OF_PAGE, _RULE_OF_GRID = 0.75, 1.6


def wide_margin(lattice: Lattice, has_supply: bool = False) -> int:
    """A line of n cells has at most n/2 runs, and a few wildcards. A bank has several rows of pieces."""
    return min(max(lattice.rows, lattice.cols) // 2 + (11 if has_supply else 9 if lattice.hexagonal else 4), 24)


def cut(page: Page, page_grid: PageGrid, hints: frozenset[Hint] | None, margin: int | None = None) -> Diagram:
    """Without `hints` the genre is unknown, so its clues may reach far."""
    lattice, survey = page_grid.lattice, page_grid.survey
    near = _LEGEND_MARGIN if hints and "legend" in hints else _NARROW_MARGIN
    supplies = SUPPLIES.intersection(hints or ())
    margin = margin or (wide_margin(lattice, bool(supplies)) if hints is None or "far" in hints or supplies else near)
    # OCR makes short words of the zigzag outlines of a bank's pieces.
    foreign = [
        line.box.grown(1.5)
        for line in survey.lines
        if is_prose(line) and (not lattice.hexagonal or len(line.text) > 11) and not _may_be_drawn(line, lattice)
        if not (supplies and _may_be_supply(line, "words" in supplies))
    ]
    # The number of a badge stands above or before its word.
    badges = [line for line in survey.lines if re.fullmatch(r"(?i)points?|pts\.?", line.text)]
    foreign += [line.box.grown(line.size)._replace(top=line.box.top - 3 * line.size) for line in badges]
    # A page's number stands at its foot.
    foot = [line.box for line in survey.lines if line.box.top > _FOOT * survey.pose.height]
    foreign += [box.grown(2) for box in foot if box.distance(lattice.box) > lattice.pitch and not survey.is_scan]
    foreign += [_shadow(other, lattice, "nodes" in (hints or ())) for other in _others(page_grid)]
    foreign += [] if lattice.hexagonal else _plates(page, page_grid, margin)
    foreign += _header(page, lattice)
    source_pixel = page.has_picture_at(lattice.box)
    flat = flatten(lattice, page.zoom, margin, foreign, source_pixel, page.is_bilevel, page.is_negative)

    def palette(pixels: Box) -> np.ndarray:
        return page.colours(Box.around(lattice.on_page(flat.in_cells(pixels).corners())))

    characters = page.characters(lattice.box.grown(margin * lattice.pitch))
    return Diagram(
        replace(flat, palette=palette),
        hints or frozenset(),
        [Character(text, lattice.in_cells(box)) for text, box in characters],
        [lattice.in_cells(other.box) for other in _others(page_grid)],
        lattice.hexagonal,
    )


def nearby_text(page_grid: PageGrid) -> str:
    """The short lines close to the grid, such as "2 stars"."""
    box, reach = page_grid.lattice.box, 3.5 * page_grid.lattice.pitch
    near = [line for line in page_grid.survey.lines if line.box.distance(box) < reach and len(line.text.split()) < 7]
    ours = [n for n in near if all(n.box.distance(box) <= n.box.distance(other.box) for other in _others(page_grid))]
    return " | ".join(line.text for line in ours)


def _header(page: Page, lattice: Lattice) -> list[Box]:
    """All that lies above a rule across the page, such as a logo with digits."""
    above, width = page.image[: max(round(lattice.box.top - lattice.pitch / 3), 0)], page.image.shape[1]
    least = max(_RULE_OF_PAGE * width, _RULE_OF_GRID * lattice.box.width)
    rules = np.flatnonzero((above < 200).view(np.uint8).sum(axis=1, dtype=np.uint16) > least)
    # A rule has paper below it, and a dark surround has none.
    is_rule = rules.size and rules[-1] + 3 < len(above)
    return [Box(0, 0, width, int(rules[-1]) + 2)] if is_rule else []


def _plates(page: Page, page_grid: PageGrid, margin: int) -> list[Box]:
    """The dark plates above the grid that carry white writing: a page's banner, and the badge of a puzzle's number."""
    own, pitch = page_grid.lattice.box, page_grid.lattice.pitch
    top, bottom = max(round(own.top - (margin + 1) * pitch), 0), round(own.top - 0.3 * pitch)
    if bottom <= top:
        return []
    dark = Blobs.of(page.image[top:bottom] < 140)
    _, _, width, height, area = dark.stats.T
    boxes = [dark.box(i).shifted(0, top) for i in dark.indices((height > 14) & (area > 0.75 * width * height))]
    if not boxes:
        return []
    labels = [
        line.box._replace(left=line.box.left - 2 * line.size)
        for line in page_grid.survey.lines
        if parse_heading(line.text).points
    ]
    # What reaches down to the grid is its surround, which may carry clues.
    plates = [box for box in boxes if box.bottom < bottom]
    return [box.grown(2) for box in plates if box.width > 6 * box.height or any(map(box.shared_area, labels))]


def _may_be_drawn(line: TextLine, lattice: Lattice) -> bool:
    """OCR makes short words of the broken arcs of answer rings, of a marker with its label, and of a row's clues."""
    box = lattice.in_cells(line.box)
    is_below = 0 < box.top - lattice.rows < 1.6 and box.right < lattice.cols + 0.5
    # A row of rings is as high as a cell, and may begin with its numbered marker.
    is_below &= box.height > 0.7 or (box.left > -0.5 and not re.search(r"\d", line.text))
    gap = box.distance(Box(0, 0, lattice.cols, lattice.rows))
    is_beside = 0 < box.y < lattice.rows and gap < (1.6 if box.width < 4 else 0.7)
    return line.is_ocr and not re.search(r"[a-z]{5}", line.text) and (is_beside or is_below)


def _may_be_supply(line: TextLine, has_words: bool) -> bool:
    """Whether it is a part of a list of words, or what OCR makes of a row of pieces."""
    if not has_words:
        return line.is_ocr and not re.search("[a-z]{4}", line.text)
    return (line.text.isupper() or " " not in line.text.replace(", ", ",")) and not is_label(line)


def _others(page_grid: PageGrid) -> list[Lattice]:
    own = page_grid.lattice.box
    others = [other for other in page_grid.survey.lattices if other.box.shared_area(own) < 0.5 * own.area]
    # The inner lines of a bank's pieces can pass for a small square grid.
    return [other for other in others if not page_grid.lattice.hexagonal or other.hexagonal]


def _shadow(other: Lattice, own: Lattice, has_nodes: bool) -> Box:
    """Another grid, and everything that lies behind it. Hexagons and the circles on vertices reach beyond it."""
    box, far = other.box.grown((0.5 if other.hexagonal or has_nodes else 0.15) * other.pitch), 30 * own.pitch
    if box.shared_height(own.box) > 0:
        return box._replace(left=box.left - far) if box.x < own.box.x else box._replace(right=box.right + far)
    if box.shared_width(own.box) > 0:
        return box._replace(top=box.top - far) if box.y < own.box.y else box._replace(bottom=box.bottom + far)
    return box
