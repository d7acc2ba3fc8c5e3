"""Where a grid lies on its page."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from vision.geometry import Box
from vision.pixels import project


@dataclass(frozen=True, eq=False)
class Lattice:
    """`mesh[row, column]` is the page position (x, y) of a vertex.

    For a hexagonal board the mesh only frames it, in squares as wide as a hexagon.
    """

    mesh: np.ndarray
    hexagonal: bool = False
    # What stands in for the lines, if there are none.
    spaced: Literal["boxes", "circles"] | None = None

    @property
    def is_turned(self) -> bool:
        """Whether its rows run down the page, as they do where hexagons lie on a side."""
        across, down = np.abs(self.mesh[0, -1] - self.mesh[0, 0])
        return bool(down > across)

    @property
    def rows(self) -> int:
        return self.mesh.shape[0] - 1

    @property
    def cols(self) -> int:
        return self.mesh.shape[1] - 1

    @cached_property
    def box(self) -> Box:
        return Box.around(self.mesh)

    @cached_property
    def pitch(self) -> float:
        return float(np.linalg.norm(np.diff(self.mesh, axis=1), axis=2).mean())

    @cached_property
    def homography(self) -> np.ndarray:
        """The plane that fits best: from (x, y) in cells to the page."""
        return cv2.findHomography(vertices(self.rows, self.cols).reshape(-1, 2), self.mesh.reshape(-1, 2))[0]

    @cached_property
    def _bend(self) -> np.ndarray:
        return (self.mesh - project(vertices(self.rows, self.cols), self.homography)).astype(np.float32)

    @cached_property
    def _to_cells(self) -> np.ndarray:
        return np.linalg.inv(self.homography)

    def on_page(self, points: np.ndarray) -> np.ndarray:
        """Page positions of points given as (x, y) in cells. Beyond the frame, the frame's bend carries on."""
        places = points.reshape(-1, points.shape[-2], 2).astype(np.float32)
        offsets = cv2.remap(self._bend, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return project(points, self.homography) + offsets.reshape(points.shape)

    def in_cells(self, box: Box) -> Box:
        return box.projected(self._to_cells)


def vertices(rows: int, cols: int) -> np.ndarray:
    return crossings(np.arange(cols + 1.0), np.arange(rows + 1.0))


def crossings(xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    points = np.empty((len(ys), len(xs), 2))
    points[..., 0], points[..., 1] = xs, ys[:, None]
    return points
