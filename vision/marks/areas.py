"""The marks that the ruling makes: fills, borders and cages."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from vision.drawing import Cell, Edge, Mark, between, outline
from vision.geometry import Box
from vision.ink.diagram import Diagram
from vision.ink.flat import PITCH, Flat
from vision.ink.insets import Side
from vision.ink.ruling import BLACK, heaviness
from vision.pixels import Blobs

# The least tone above the paper's that is a tint: on a clean page, and on a worn one with and without highlights.
_TINT, _EXPECTED_TINT, _TINT_WHEN_WORN = 0.045, 0.055, 0.09
# Out of 255: two colours have other hues if their channels' differences are spread wider than this.
_OTHER_HUE = 24
# An edge that is less likely than this to be a border gets no mark.
_LEAST_CHANCE = 0.005
# In cells from an edge's middle: where its line is measured, and how near a mark must come to disturb that.
_ALONG, _WELL_INTO = np.linspace(-0.38, 0.38, 20), 0.3
# In cells: the paper that may be left around a mark. An edge of which nothing shows is a border with this chance.
_HALO, _WHOLLY_HIDDEN = 0.06, 0.4
# The ink of the finest line that is drawn, as the width in cells of a black one.
_HAIRLINE = 0.003
# In cells: the weight below which a line does not show.
_LOST = 0.002
# On a clean page, a line still shows against a fill up to this tone.
_HIDES_LINES = 0.72
# The greatest share of the cells that a ragged outline leaves out.
_MOST_MISSING = 0.9


def fill_marks(diagram: Diagram) -> Iterator[Mark]:
    fills, is_worn = diagram.ruling.fills, bool(diagram.flat.grain)
    tints = fills - min(float(np.percentile(fills, 10)), 0.15)
    least = _TINT if not is_worn else _EXPECTED_TINT if "cages" in diagram.hints else _TINT_WHEN_WORN
    coloured = set() if is_worn else diagram.once(lambda: _coloured_cells(diagram.flat, fills), "colours", fills)
    missing = _missing_cells(diagram)
    for row, col in np.ndindex(fills.shape):
        content, tone = diagram.cells.get((row, col)), float(tints[row, col])
        # The rim of a large circle darkens the band by which its cell's fill is judged.
        is_circled = content and content.circle and content.circle.radius > 0.33 and is_worn
        if (row, col) in missing:
            yield Mark.of("fill", "missing", (row, col))
        elif (row, col) in diagram.spanning.hatched:
            yield replace(Mark.of("fill", "hatched", (row, col)), tone=0.5)
        elif tone < BLACK and _is_cornered(diagram, (row, col)):
            continue
        elif (row, col) in coloured and tone <= _TINT:
            yield replace(Mark.of("fill", "grey", (row, col)), tone=_TINT)
        elif tone > least and not (is_circled and "cages" not in diagram.hints):
            yield replace(Mark.of("fill", "black" if tone > BLACK else "grey", (row, col)), tone=tone)


def _missing_cells(diagram: Diagram) -> set[Cell]:
    """Those beside an edge along which nothing at all is drawn. Dots at the vertices are no such outline."""
    flat, cells, bare = diagram.flat, set(np.ndindex(diagram.ruling.fills.shape)), []
    edges = {edge for cell in cells for edge in outline([cell])} if "ragged" in diagram.hints else ()
    for edge in edges:
        window = _ALONG[3:-3, None] + 1j * np.arange(-6, 7) / PITCH
        spots = complex(*between(*edge)[::-1]) + 0.5 + 0.5j + window * (1 if edge[0][1] == edge[1][1] else 1j)
        bare += [edge] * bool(flat.sample(spots.real, spots.imag).max() < flat.faintest)
    missing = cells.intersection(cell for edge in bare for cell in edge)
    return missing if len(missing) < _MOST_MISSING * len(cells) else set()


def _is_cornered(diagram: Diagram, cell: Cell) -> bool:
    """Whether a cell only seems tinted, because of the squares on its corners."""
    box = Box(cell[1], cell[0], cell[1] + 1, cell[0] + 1)
    is_touched = any(block.box.shared_area(box) for block in diagram.spanning.blocks)
    return is_touched and float(np.median(diagram.flat.crop(box.grown(-0.1)))) < 255 * _TINT


def _coloured_cells(flat: Flat, fills: np.ndarray) -> set[Cell]:
    """Those whose colour is not the paper's, however light it is."""
    if flat.palette is None or _is_grey(flat.palette(flat.pixels(flat.frame))):
        return set()
    corners = []
    for row, col in np.ndindex(fills.shape):
        pixels = flat.palette(flat.pixels(Box(col, row, col + 1, row + 1).grown(-0.13)))
        if not pixels.size:
            return set()
        corners.append([pixels[y, x] for y in (0, -1) for x in (0, -1)])
    colours = np.median(corners, axis=1).reshape(*fills.shape, 3)
    plain = colours[fills < fills.min() + _TINT]
    paper = plain[(np.ptp(plain[:, None] - plain[::3], axis=2) > _OTHER_HUE).sum(axis=1).argmin()]
    return {(row, col) for row, col in np.argwhere(np.ptp(colours - paper, axis=2) > _OTHER_HUE).tolist()}


def _is_grey(pixels: np.ndarray) -> bool:
    """Whether no two of them can differ in hue."""
    if not pixels.size:
        return True
    red, green, blue = cv2.split(pixels)
    return all(cv2.absdiff(*pair).max() <= _OTHER_HUE / 2 for pair in ((red, green), (green, blue), (blue, red)))


def _weights(diagram: Diagram) -> dict[Edge, float]:
    # Erasing a strand takes a part of a pale line with it, so that counts only where it makes a heavy line plain.
    across, down = (
        np.maximum(bare.weight, np.minimum(whole.weight, np.median(whole.weight)))
        for bare, whole in zip(diagram.bare_ruling[1:], diagram.ruling[1:])
    )
    weights = {((r - 1, c), (r, c)): float(across[r, c]) for r, c in np.ndindex(across.shape)}
    weights |= {((r, c - 1), (r, c)): float(down[c, r]) for c, r in np.ndindex(down.shape)}
    covered = _covered(diagram)
    # What shows of a dashed line may be a gap, but no line is lighter than the plain ones.
    least = np.percentile([weight for edge, weight in weights.items() if edge not in covered], 10)
    return weights | {edge: float(np.maximum(_weight_along(diagram, edge, covered[edge]), least)) for edge in covered}


class Borders(NamedTuple):
    """The weight of each edge and, for each that can be judged, the chance that it is heavier than the plain ones."""

    weights: dict[Edge, float]
    odds: dict[Edge, float]


def borders_of(diagram: Diagram) -> Borders:
    weights = _weights(diagram)
    return Borders(weights, _odds(diagram, weights))


def _odds(diagram: Diagram, measured: dict[Edge, float]) -> dict[Edge, float]:
    """The frame counts only where the grid has faded copies around it."""
    frame = outline(np.ndindex(diagram.ruling.fills.shape)) if "copies" not in diagram.hints else set()
    # No line shows beside a black cell.
    is_dark = diagram.ruling.fills > (BLACK if diagram.flat.grain else _HIDES_LINES)
    dark = {(r, c) for r, c in np.argwhere(is_dark).tolist()} | {*diagram.spanning.hatched, *_missing_cells(diagram)}
    judged = {edge: weight for edge, weight in measured.items() if edge not in frame and dark.isdisjoint(edge)}
    weights = {edge: weight for edge, weight in judged.items() if not math.isnan(weight)}
    # A large circle adds its rim to the lines around it, so those are borders only if they match the others.
    circled = {cell for cell, content in diagram.cells.items() if content.circle and content.circle.radius > 0.42}
    clear = {edge: weight for edge, weight in weights.items() if circled.isdisjoint(edge)}
    clear = clear if 2 * len(clear) > len(weights) else weights
    # A pale line is lost beside a darker fill, which must not make all other lines seem heavy.
    grey = {(r, c) for r, c in np.argwhere(diagram.ruling.fills > diagram.ruling.fills.min() + _TINT).tolist()}
    shown = {edge: weight for edge, weight in clear.items() if weight > _LOST or grey.isdisjoint(edge)}
    clear = shown if 2 * len(shown) > len(clear) else clear
    heavy = heaviness(np.array(list(clear.values())))
    odds = dict.fromkeys(clear, 0.0) if heavy is None else dict(zip(clear, heavy.tolist()))
    usual = np.median([clear[edge] for edge, chance in odds.items() if chance > 0.5] or [np.inf])
    odds |= {edge: float(weight > 0.8 * usual) for edge, weight in weights.items() if edge not in clear}
    odds |= {edge: _WHOLLY_HIDDEN for edge in judged if edge not in weights}
    return _with_regular_boxes(diagram, odds) if "boxes" in diagram.hints else odds


def _covered(diagram: Diagram) -> dict[Edge, np.ndarray]:
    """For each edge that a mark reaches well into: where along it, in cells from its middle, it is still clear."""
    clear: dict[Edge, np.ndarray] = {}
    for box in diagram.spanning.covers:
        row, col = int(box.y - 0.25), int(box.x - 0.25)
        for edge in outline([(row, col), (row + 1, col + 1)]):
            (y, x), is_across = between(*edge), edge[0][1] == edge[1][1]
            near, along = box.shifted(-x - 0.5, -y - 0.5), clear.get(edge, _ALONG)
            start, end, before, after = (*near[::2], *near[1::2]) if is_across else (*near[1::2], *near[::2])
            if before < 0 < after and start < _WELL_INTO and end > -_WELL_INTO:
                clear[edge] = along[(along < start - _HALO) | (along > end + _HALO)]
    return clear


def _weight_along(diagram: Diagram, edge: Edge, clear: np.ndarray) -> float:
    """A mark makes its edge look heavy, or breaks it off. So that is measured where it is `clear`, if anywhere."""
    if not len(clear):
        return np.nan
    along = clear[:, None] + 1j * np.arange(-7, 8) / PITCH
    spots = complex(*between(*edge)[::-1]) + 0.5 + 0.5j + along * (1 if edge[0][1] == edge[1][1] else 1j)
    section = np.median(diagram.flat.sample(spots.real, spots.imag), axis=0)
    ground = max(section[0], section[-1])
    return float((section - ground).clip(0, None).sum() / max(255 - ground, 40) / PITCH)


def _with_regular_boxes(diagram: Diagram, odds: dict[Edge, float]) -> dict[Edge, float]:
    """The lines of rectangular boxes are heavier on the whole, which shows even where single edges are blurred."""
    ruling, side = diagram.ruling, diagram.flat.rows
    height, width = (_box_side(np.median(edges.weight, axis=1)) for edges in (ruling.across, ruling.down))
    if height * width != side:
        return odds
    boxes = {(a, b): float((a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)) for a, b in odds}
    # Irregular regions leave many edges of the box lines thin, which a photograph's blur does not.
    crossed = {(min(link), max(link)) for strand in diagram.spanning.strands for link in pairwise(strand.cells)}
    strays = sum(chance > 0.9 and not boxes[edge] and edge not in crossed for edge, chance in odds.items())
    # A fold makes any line look heavy.
    all_drawn = np.mean([chance > 0.5 for edge, chance in odds.items() if boxes[edge]] or [False]) > 0.9
    return boxes if not strays or (diagram.flat.grain and (all_drawn or strays <= side // 2)) else odds


def _box_side(lines: np.ndarray) -> int:
    count = len(lines) - 1

    def contrast(step: int) -> float:
        thick = np.arange(1, count) % step == 0
        return float(lines[1:-1][thick].mean() / max(lines[1:-1][~thick].mean(), 1e-4))

    best = max((step for step in range(2, count) if count % step == 0), key=contrast, default=0)
    return best if best and contrast(best) > 1.15 else 0


def border_marks(diagram: Diagram, borders: Borders) -> Iterator[Mark]:
    odds, weights = borders.odds, {edge: 0.0 if math.isnan(w) else w for edge, w in borders.weights.items()}
    plain = float(np.median([weights[edge] for edge, chance in odds.items() if chance < 0.5] or [0]))
    frame = outline(np.ndindex(diagram.ruling.fills.shape))
    thick = [edge for edge, chance in odds.items() if chance > 0.5]
    # In a picture, one whole line may fall on its pixels more darkly than the others.
    is_one_line = (
        len({(a[0] == b[0], b[a[0] == b[0]]) for a, b in thick}) == 1 and len(thick) in diagram.ruling.fills.shape
    )
    if is_one_line and max(weights[edge] for edge in thick) < 2 * plain:
        return
    for edge, chance in odds.items():
        if chance > _LEAST_CHANCE or edge in frame:
            readings = tuple(sorted((("thick", chance), ("thin", 1 - chance)), key=lambda reading: -reading[1]))
            yield Mark("border", (between(*edge),), readings, weight=weights[edge] / (plain + _HAIRLINE))


def lines_of(flat: Flat, borders: Borders) -> Literal["solid", "dashed", "dots", "none"]:
    """How the plain lines are drawn."""
    plain = [edge for edge, chance in borders.odds.items() if chance < 0.5]
    middles = np.array([between(*edge)[::-1] for edge in plain] or [(0, 0)]) @ (1, 1j) + 0.5 + 0.5j
    is_across = np.array([a[1] == b[1] for a, b in plain] or [True])
    window = np.linspace(-0.3, 0.3, 20)[:, None] + 1j * np.arange(-3, 4) / PITCH
    tones = np.dstack([flat.around(middles[is_across], window), flat.around(middles[~is_across], 1j * window)])
    drawn = float(np.median((np.ptp(tones, axis=1) > flat.faintest).mean(axis=0)))
    if drawn > 0.15:
        return "solid" if drawn > 0.9 else "dashed"
    ys, xs = np.mgrid[1 : flat.rows, 1 : flat.cols]
    has_borders = len(plain) < len(borders.odds)
    is_dotted = np.mean(flat.sample(xs * 1.0, ys * 1.0) > 2 * flat.faintest) > (0.97 if has_borders else 0.7)
    return "dots" if is_dotted and 2 * len(plain) > flat.frame.area * 2.6 else "none"


def cage_marks(diagram: Diagram) -> Iterator[Mark]:
    """Areas with an outline just inside their lines. Outlines that overlap or do not close are given edge by edge."""
    flat, sides = diagram.flat, set(diagram.spanning.insets)
    if not sides:
        return
    # Cells and open edges, at twice the scale.
    open_ = np.zeros((2 * flat.rows + 1, 2 * flat.cols + 1), bool)
    open_[1:-1, 1:-1] = True
    open_[::2, ::2] = False
    for row, col in (between(*_edge(side)) for side in sides):
        open_[round(2 * row + 1), round(2 * col + 1)] = False
    areas, loose = Blobs.of(open_, connectivity=4).labels[1::2, 1::2], {_edge(side) for side in sides}
    for area in np.unique(areas):
        cells = [(row, col) for row, col in np.argwhere(areas == area).tolist()]
        rim = outline(cells)
        if len(rim & {_edge(side) for side in sides if areas[side[0]] == area}) >= 0.7 * len(rim):
            loose -= rim
            yield Mark.of("cage", "outline", *cells)
    yield from (Mark.of("border", "inset", between(*edge)) for edge in sorted(loose))


def _edge(side: Side) -> Edge:
    (row, col), turn = side
    other: Cell = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][turn]
    return min(side[0], other), max(side[0], other)
