"""What a printed solution has beyond its puzzle, and how clearly."""

from functools import lru_cache

import cv2
import numpy as np

from solvers.grid import Cell, Size
from vision.drawing import Drawing
from vision.ink.diagram import Diagram
from vision.ink.strands import crossings
from vision.marks.tracing import trace
from vision.pixels import block


class Unsure(str):
    """An entry that is only the likelier reading. It may bear a solution out, but never contradict one."""


@lru_cache(maxsize=2)
def drawing_of(solution: Diagram) -> Drawing:
    """A solution is read in several ways, and all of them look within its frame."""
    return trace(solution, with_margin=False)


def size_of(diagram: Diagram) -> Size:
    return Size(diagram.flat.rows, diagram.flat.cols)


def are_clear(measure: np.ndarray, level: float) -> np.ndarray:
    """Whether each value is typical of those on its side of `level`."""
    is_high = measure > level
    if is_high.all() or not is_high.any():
        return np.zeros_like(is_high)
    low, high = np.median(measure[~is_high]), np.median(measure[is_high])
    return np.abs(measure - np.where(is_high, high, low)) < 0.25 * (high - low)


def shading_of(shaded: np.ndarray, is_clear: np.ndarray) -> dict[Cell, str]:
    return {
        (r, c): (str if is_clear[r, c] else Unsure)("#" if shaded[r, c] else ".") for r, c in np.ndindex(shaded.shape)
    }


def shaded_above(measure: np.ndarray, level: float, looks: np.ndarray) -> dict[Cell, str]:
    """Shade the cells above `level`. A cell is sure only if its picture in `looks` also resembles its own kind."""
    shaded, is_clear = measure > level, are_clear(measure, level)
    if is_clear.any():
        pictures = looks[:, :, 6:-6:4, 6:-6:4].astype(float)
        to_shaded, to_plain = (
            np.abs(pictures - np.median(pictures[kind], axis=0)).sum(axis=(2, 3)) for kind in (shaded, ~shaded)
        )
        is_clear &= (to_shaded < to_plain) == shaded
    return shading_of(shaded, is_clear)


def gained_ink(solution: Diagram, puzzle: Diagram) -> np.ndarray:
    before = puzzle.flat.tiles(cv2.dilate(puzzle.flat.ink, block(7)))
    return np.maximum(solution.flat.tiles() - before.astype(np.int16), 0)


def new_strokes(solution: Diagram, puzzle: Diagram) -> tuple[list[tuple[Cell, Cell]], set[Cell]]:
    """The strokes from cell to cell that the solution adds, and the cells beside a doubtful one."""
    after, before = (crossings(diagram.flat, puzzle.ruling.fills) for diagram in (solution, puzzle))
    gains = np.array([after[link] - before[link] for link in after])
    level = max(0.1, 0.3 * gains.max())
    unsure = {cell for link, is_clear in zip(after, are_clear(gains, level)) if not is_clear for cell in link}
    return [link for link, gain in zip(after, gains) if gain > level], unsure
