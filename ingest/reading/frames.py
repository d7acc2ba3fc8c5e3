"""Which part of a lattice is the grid, where clue bands or faded copies are ruled like cells."""

from itertools import product

import numpy as np

from vision.diagram import Diagram
from vision.geometry import Box
from vision.marks import PALE


def whole(diagram: Diagram) -> list[Box]:
    return [diagram.flat.frame]


def without_clue_bands(diagram: Diagram) -> list[Box]:
    """The largest rectangles that hold no writing."""
    rows, cols = diagram.flat.rows, diagram.flat.cols
    written = np.zeros((rows + 1, cols + 1), int)
    for (row, col), content in diagram.cells.items():
        written[row + 1, col + 1] = any(glyph.box.extent > 0.2 and glyph.tone > PALE for glyph in content.glyphs)
    sums = written.cumsum(axis=0).cumsum(axis=1)
    frames = [
        Box(left, top, right, bottom)
        for (top, bottom), (left, right) in product(_spans(rows), _spans(cols))
        if sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left] == 0
    ]
    return sorted(frames, key=lambda frame: -frame.area)[:4] or whole(diagram)


def _spans(count: int) -> list[tuple[int, int]]:
    cuts = range(1, (count + 1) // 2 + 1)
    spans = [(0, count), *((cut, count) for cut in cuts), *((0, count - cut) for cut in cuts), (1, count - 1)]
    return [(first, last) for first, last in spans if last - first >= 3]


def without_copies(diagram: Diagram) -> list[Box]:
    """The squares within at most one ring of faded copies, that with the darkest lines first."""
    rows, cols = diagram.flat.rows, diagram.flat.cols
    across, down = diagram.ruling.across.weight, diagram.ruling.down.weight
    darkest = np.percentile(np.concatenate([across.ravel(), down.ravel()]), 90)

    def misfit(frame: Box) -> int:
        left, top, right, bottom = map(int, frame)
        lanes = [(down[:, 0], top), (down[:, -1], rows - bottom), (across[:, 0], left), (across[:, -1], cols - right)]
        return sum(bool(rungs.max() > 0.8 * darkest) == bool(is_cut) for rungs, is_cut in lanes)

    frames = [Box(left, top, cols - right, rows - bottom) for left, top, right, bottom in product((1, 0), repeat=4)]
    return sorted((frame for frame in frames if frame.width == frame.height), key=misfit) or whole(diagram)
