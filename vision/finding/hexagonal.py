"""Boards of hexagons that stand on a point."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.finding.dotted import follow_lattice
from vision.finding.strokes import Strokes
from vision.geometry import block, project
from vision.lattice import Lattice, vertices

ROW_HEIGHT = 3**0.5 / 2


def hexagonal_lattices(strokes: Strokes) -> Iterator[Lattice]:
    walls = cv2.morphologyEx(strokes.across | strokes.down, cv2.MORPH_CLOSE, block(5))
    centres = _hexagon_centres(walls)
    while len(centres) >= 8:
        places = follow_lattice(centres, centres[len(centres) // 2], (1, 0.5 + ROW_HEIGHT * 1j), 12)
        found = centres[list(places.values())]
        centres = np.delete(centres, list(places.values()) or len(centres) // 2)
        if len(places) >= 8 and len({v for _, v in places}) >= 3:
            yield _lattice(np.array([(u + v / 2, v * ROW_HEIGHT) for u, v in places]), found)


def _hexagon_centres(walls: np.ndarray) -> np.ndarray:
    outlines, tree = cv2.findContours(walls, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    centres = []
    for outline, links in zip(outlines, tree[0] if outlines else ()):
        _, _, width, height = cv2.boundingRect(outline)
        if links[3] < 0 or width < 12 or not 0.98 < height / width < 1.3:
            continue
        moments = cv2.moments(outline)
        if not 0.66 < moments["m00"] / ((width - 1) * (height - 1)) < 0.84:
            continue
        centre = complex(moments["m10"], moments["m01"]) / moments["m00"]
        # Reach towards a hexagon's corners against reach towards its sides; a circle has no difference.
        rim = outline[:, 0] @ np.array([1, 1j]) - centre
        reach = (rim[:, None] * np.exp(-1j * np.pi / 6 * np.arange(12))).real.max(axis=0)
        if reach[1::2].min() > 1.01 * reach[::2].max() and reach[1::2].mean() > 1.06 * reach[::2].mean():
            centres.append(centre + 0.5 + 0.5j)
    return np.array(centres)


def _lattice(places: np.ndarray, centres: np.ndarray) -> Lattice:
    """A frame in which the centre of a hexagon in the first row lies at y = 0.5 and a multiple of x = 0.5."""
    places = places - places.min(axis=0) + 0.5
    plane = cv2.findHomography(places, np.stack([centres.real, centres.imag], axis=1))[0]
    cols, rows = np.ceil(places.max(axis=0) + 0.4).astype(int)
    return Lattice(project(vertices(rows, cols), plane), hexagonal=True)
