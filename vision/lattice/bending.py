"""Follows a grid's lines where the paper was not flat."""

import cv2
import numpy as np

from vision.lattice.mesh import Lattice, crossings, vertices
from vision.pixels import block, median, second_least

PITCH = 32

# A cell holds print if its contrast exceeds this share of the grid's. A grid is crowded if this share of its cells
# does, at a pitch below this many pixels.
_PRINT_CONTRAST, _CROWDED_SHARE, _CROWDED_PITCH = 0.4, 0.75, 25
# The percentile of the edges' depths that stands for a grid: a crowded one must show lines at more of its edges.
_CROWDED_PERCENTILE, _DEPTH_PERCENTILE = 45, 80
# In grey levels: a greater step is the side of a black cell.
_BLACK_STEP = 90
# How strongly the surface resists bending, and the miss in cells at which an edge loses half its weight.
_STIFFNESS, _OUTLIER = 0.05, 0.03
# As shares of the lane before it: the widths that a further lane may have, and how far its lines may turn aside.
_WIDTHS, _SLANTS = np.arange(0.5, 1.15, 0.04), np.arange(-0.25, 0.26, 0.05)
_MOST_CURLED = 3
# Such a lane has more than this share of its edges drawn, in a grid whose lines are this many grey levels deep.
_LANE_RULED, _FAINTEST_LINE = 0.88, 16


def bent(lattice: Lattice, page: np.ndarray) -> Lattice:
    if lattice.pitch > 1.5 * PITCH:
        page = cv2.blur(page, block(lattice.pitch / PITCH).shape)
    for reach in (6, 4):
        flat = flattened(lattice, page)
        sag, sway = _drift(flat, reach), _drift(np.ascontiguousarray(flat.T), reach).T
        lattice = Lattice(lattice.on_page(vertices(lattice.rows, lattice.cols) + np.stack([sway, sag], axis=2)))
    return lattice


def extended(lattice: Lattice, page: np.ndarray) -> Lattice:
    """With the outer lanes that curl away towards a book's spine, and so are too narrow or steep for a comb."""
    if lattice.pitch < _CROWDED_PITCH:
        # The strokes of clues would pass for lines.
        return lattice
    near, ridges = lattice.box.grown((2 * _MOST_CURLED) * lattice.pitch).slices(), np.zeros_like(page)
    depths = cv2.morphologyEx(page[near], cv2.MORPH_BLACKHAT, block(max(lattice.pitch / 4, 7)))
    ridges[near] = cv2.dilate(depths, block(3))
    # Nothing is drawn beyond the picture.
    ridges[[0, -1]] = ridges[:, [0, -1]] = 0
    mesh = lattice.mesh
    for _ in range(4):
        for _ in range(_MOST_CURLED):
            if min(mesh.shape[:2]) < 5 or (line := _next_line(mesh @ (1, 1j), ridges)) is None:
                break
            mesh = np.concatenate([mesh, np.stack([line.real, line.imag], axis=1)[:, None]], axis=1)
        mesh = np.rot90(mesh)
    return lattice if mesh.shape == lattice.mesh.shape else bent(Lattice(np.ascontiguousarray(mesh)), page)


def _next_line(mesh: np.ndarray, ridges: np.ndarray) -> np.ndarray | None:
    """The line after the last column of a mesh of complex numbers, if it is drawn and all rows run on to it."""

    def drawn(starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
        spots = np.linspace(starts, stops, 9)[1:-1]
        ys, xs = spots.imag.astype(int).clip(0, len(ridges) - 1), spots.real.astype(int).clip(0, ridges.shape[1] - 1)
        return second_least(ridges.take(ys * ridges.shape[1] + xs))

    last, steps = mesh[:, -1], mesh[:, -1] - mesh[:, -2]
    usual = float(np.median(drawn(mesh[1:-1, :-1], mesh[1:-1, 1:])))
    widths, slants, fans = (axis.reshape(-1, 1) for axis in np.meshgrid(_WIDTHS, _SLANTS, _SLANTS))
    lines = last + steps * (widths + 1j * (slants + fans * np.linspace(-1, 1, len(last))))
    # Mostly there is no such lane, and a few of its rungs show that.
    spare = int((1 - _LANE_RULED) * len(last))
    rows = np.linspace(1, len(last) - 2, spare + 2).astype(int)
    is_missing = drawn(np.broadcast_to(last[rows], (len(lines), len(rows))), lines[:, rows]) <= usual / 2
    if usual <= _FAINTEST_LINE or is_missing.sum(axis=1).min() > spare:
        return None
    rungs, sides = drawn(np.broadcast_to(last, lines.shape), lines), drawn(lines[:, :-1], lines[:, 1:])
    best = int((rungs.mean(axis=1) + sides.mean(axis=1)).argmax())
    is_ruled = min(np.mean(edges[best] > usual / 2) for edges in (rungs, sides)) > _LANE_RULED
    # Within a thick frame, ever narrower lanes would seem ruled.
    is_ruled &= np.abs(lines[best] - last).mean() > _WIDTHS[0] * np.abs(np.diff(mesh)).mean()
    return lines[best] if is_ruled else None


def prominence(lattice: Lattice, page: np.ndarray) -> float:
    """How much darker the lines of both directions are than what lies beside them, against the picture's roughness."""
    flat = flattened(lattice, page)[PITCH:-PITCH, PITCH:-PITCH]
    middles = flat.reshape(lattice.rows, PITCH, lattice.cols, PITCH)[:, 7:-7, :, 7:-7]
    # In a lattice full of letters, a few of their stems line up by chance and look like lines.
    is_crowded = (
        np.mean(np.ptp(middles, axis=(1, 3)) > _PRINT_CONTRAST * np.ptp(flat)) > _CROWDED_SHARE
        and lattice.pitch < _CROWDED_PITCH
    )

    def ridge(picture: np.ndarray) -> float:
        levels = np.arange(PITCH, len(picture), PITCH)[:, None] + np.arange(-8, 8)
        profiles = picture.reshape(len(picture), -1, PITCH)[levels, :, 4:-4].mean(axis=3, dtype=np.float32)
        depths = np.minimum(profiles[:, :6].max(axis=1), profiles[:, 10:].max(axis=1)) - profiles[:, 6:10].min(axis=1)
        # Bytes are sorted by counting, which is quicker than NumPy's median.
        roughness = median(cv2.absdiff(picture[:, 3:], picture[:, :-3]))
        return float(np.percentile(depths, _CROWDED_PERCENTILE if is_crowded else _DEPTH_PERCENTILE) / (roughness + 1))

    return min(ridge(flat), ridge(cv2.transpose(flat)))


def flattened(lattice: Lattice, page: np.ndarray, margin: int = 1) -> np.ndarray:
    """The grid with a margin of so many cells."""
    # The map is smooth, so it is computed at every fourth pixel, and one step beyond the sides.
    steps = PITCH // 4
    xs, ys = (
        (np.arange(-margin * steps - 1, (n + margin) * steps + 1) + 0.5) / steps for n in (lattice.cols, lattice.rows)
    )
    places = cv2.resize((lattice.on_page(crossings(xs, ys)) - 0.5).astype(np.float32), None, fx=4, fy=4)
    return cv2.remap(page, places[4:-4, 4:-4], None, cv2.INTER_LINEAR, borderValue=255)


def _drift(flat: np.ndarray, reach: int) -> np.ndarray:
    """How far, in cells, the lines that run across lie below each vertex: a smooth surface through the evidence."""
    rows, cols = flat.shape[0] // PITCH - 2, flat.shape[1] // PITCH - 2
    ground = cv2.morphologyEx(flat, cv2.MORPH_CLOSE, block(1, 9))
    # A line cannot be seen beside a black cell, so the step from white to black is used instead.
    steps = cv2.morphologyEx(ground, cv2.MORPH_GRADIENT, block(1, 3))
    ridges = np.maximum(cv2.subtract(ground, flat), steps * (steps > _BLACK_STEP))[:, PITCH:-PITCH]
    # Take the weakest third of each edge: a line shows in all three, and a clue beside it does not.
    along = (
        ridges.reshape(len(ridges), cols, PITCH)[..., 1:-1].reshape(len(ridges), cols, 3, -1).mean(axis=3).min(axis=2)
    )
    offsets = np.arange(-reach, reach)
    profiles = along[(np.arange(rows + 1)[:, None] + 1) * PITCH + offsets]
    peaks = profiles.max(axis=1)
    crests = (profiles - peaks[:, None] / 2).clip(0, None) + 1e-6
    found = ((crests * (offsets[:, None] + 0.5)).sum(axis=1) / crests.sum(axis=1) / PITCH).ravel()
    trust = (peaks / max(float(np.percentile(peaks, 60)), 8)).clip(0, 1).ravel() ** 2
    terms = _polynomial(np.arange(cols) + 0.5, rows, cols)
    # Paper bends along one direction or the other. A twist in one corner is more likely a clue taken for a line.
    stiffness = np.diag(
        _STIFFNESS * (1 + np.outer(*(np.arange(_degree(count) + 1) for count in (cols, rows))).ravel()) ** 2
    )
    weights = trust
    for _ in range(4):
        weighted = terms.T * weights
        surface = np.linalg.solve(weighted @ terms + stiffness, weighted @ found)
        weights = trust / (1 + ((terms @ surface - found) / _OUTLIER) ** 2)
    return (_polynomial(np.arange(cols + 1.0), rows, cols) @ surface).reshape(rows + 1, cols + 1)


def _polynomial(xs: np.ndarray, rows: int, cols: int) -> np.ndarray:
    x, y = (crossings(xs / cols, np.arange(rows + 1) / rows) * 2 - 1).reshape(-1, 2).T
    return np.polynomial.legendre.legvander2d(x, y, [_degree(cols), _degree(rows)])


def _degree(cells: int) -> int:
    return min(4, cells // 2)
