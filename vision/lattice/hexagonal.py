"""Boards of hexagons. A place is (row, doubled column)."""

from collections.abc import Iterator
from itertools import compress

import cv2
import numpy as np

from vision.geometry import Box
from vision.lattice.dotted import follow_lattice
from vision.lattice.mesh import Lattice, vertices
from vision.lattice.strokes import Strokes
from vision.pixels import disc, project, translation

ROW_HEIGHT = 3**0.5 / 2
SIDES = np.exp(1j * np.pi / 3 * np.arange(6))
_NEIGHBOURS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
_REACH = 16
# Towards the sides and the corners in turn.
_HEADINGS = np.exp(-1j * np.pi / 6 * np.arange(12))
# Several widths are tried: dashed walls need thickening to close, but that joins them to letters nearby.
_GAPS = (1, 3, 5, 9, 15)
# So many clean hexagons give a lattice.
_FEWEST_SEEDS = 4

# Hexagons have slanted walls, so more than this share of a board's ink is slanted.
_LEAST_SLANTED = 0.15
# A grey level. Darker pixels are black, and count as walls.
_BLACK = 110
# In pixels: the width of the smallest hexagon.
_SMALLEST_HEXAGON = 12
# In cells: how far a hexagon's centre may lie from its place in the lattice.
_CENTRE_TOLERANCE = 0.12
# The share of each wall that must be drawn. It is low because walls may be dashed.
_WALL_DRAWN = 0.3
# The cells of a hexagonal board with three to a side.
_FEWEST_CELLS = 19
# The range of a hexagon's height over its width, which is 1.15 for a regular one.
_ASPECT_FROM, _ASPECT_TO = 0.98, 1.3
# The range of the share of its box that a hexagon fills, which is 0.75 for a regular one.
_FILL_FROM, _FILL_TO = 0.66, 0.84
# How many times further out than its sides a hexagon's corners lie: each of them, and on average.
_EACH_CORNER, _MEAN_CORNER = 1.01, 1.06

Place = tuple[int, int]
Outlines = list[np.ndarray]


def hexagonal_lattices(strokes: Strokes) -> Iterator[Lattice]:
    """In each lattice, the centre of a hexagon in the first row lies at y = 0.5 and a multiple of x = 0.5."""
    for box, group in strokes.groups:
        across, down = strokes.across[box.slices()], strokes.down[box.slices()]
        # Slanted strokes show in both masks.
        if cv2.countNonZero(across & down & group) > _LEAST_SLANTED * cv2.countNonZero(group):
            black = (strokes.page[box.slices()] < _BLACK).view(np.uint8)
            ink = across | down
            holes = [_holes(cv2.dilate(ink, disc(gap))) for gap in _GAPS]
            if any(holes):
                yield from list(_boards(holes, ink | black, box)) or _turned_boards(holes, ink | black, box)


def clusters(places: set[Place]) -> Iterator[set[Place]]:
    while places:
        cluster = [places.pop()]
        for row, x in cluster:
            reached = places.intersection((row + down, x + across) for down, across in _NEIGHBOURS)
            places -= reached
            cluster += reached
        yield set(cluster)


def _boards(holes: list[Outlines], walls: np.ndarray, origin: Box) -> Iterator[Lattice]:
    """A few clean hexagons give the lattice; the board is all its places that have six walls."""
    found: list[Box] = []
    for centres in map(_hexagon_centres, holes):
        tried = np.zeros(len(centres), bool)
        for index, seed in enumerate(centres):
            if tried[index] or any(box.holds(seed.real + origin.left, seed.imag + origin.top) for box in found):
                continue
            places = follow_lattice(centres, seed, (1, 0.5 + ROW_HEIGHT * 1j), _SMALLEST_HEXAGON)
            tried[list(places.values())] = True
            if len(places) >= _FEWEST_SEEDS and len({v for _, v in places}) > 1:
                spots = np.array([complex(u + v / 2, v * ROW_HEIGHT) for u, v in places])
                if lattice := _grown(_plane(spots, centres[list(places.values())]), centres, walls):
                    lattice = Lattice(lattice.mesh + origin[:2], hexagonal=True)
                    found.append(lattice.box)
                    yield lattice


def _turned_boards(holes: list[Outlines], walls: np.ndarray, origin: Box) -> Iterator[Lattice]:
    """Those whose hexagons lie on a side. Their rows are the page's columns, from the right."""
    turn = np.array([[0, 1, 0], [-1, 0, walls.shape[1] - 1]])
    holes = [[cv2.transform(outline, turn) for outline in outlines] for outlines in holes]
    for turned in _boards(holes, np.rot90(walls), Box(0, 0, 0, 0)):
        mesh = turned.mesh[..., ::-1] * (-1, 1) + (origin.left + walls.shape[1], origin.top)
        yield Lattice(mesh, hexagonal=True)


def _plane(spots: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """The affine map from lattice coordinates to the picture."""
    terms = np.stack([spots.real, spots.imag, np.ones(len(spots))], axis=1)
    fitted = np.linalg.lstsq(terms, centres, rcond=None)[0]
    return np.array([fitted.real, fitted.imag, [0, 0, 1]])


def _mapped(spots: np.ndarray, plane: np.ndarray) -> np.ndarray:
    return spots.real * complex(*plane[:2, 0]) + spots.imag * complex(*plane[:2, 1]) + complex(*plane[:2, 2])


def _grown(plane: np.ndarray, centres: np.ndarray, ink: np.ndarray) -> Lattice | None:
    places = [(r, x) for r in range(-_REACH, _REACH + 1) for x in range(r % 2 - 2 * _REACH, 2 * _REACH, 2)]
    spots = np.array([complex(x / 2, r * ROW_HEIGHT) for r, x in places])
    misses = abs(_mapped(spots, plane)[:, None] - centres)
    matched = misses.min(axis=0) < _CENTRE_TOLERANCE * plane[0, 0]
    plane = _plane(spots[misses.argmin(axis=0)[matched]], centres[matched]) if matched.sum() > 3 else plane
    middles = _mapped(spots, plane)
    is_seen = (middles.real > 0) & (middles.real < ink.shape[1]) & (middles.imag > 0) & (middles.imag < len(ink))
    places, spots = list(compress(places, is_seen)), spots[is_seen]
    window = np.linspace(0.42, 0.58, 9)[:, None] + 1j * np.linspace(-0.22, 0.22, 9)
    probes = _mapped(spots[:, None, None, None] + SIDES[:, None, None] * window, plane) + 1 + 1j
    inked = np.pad(ink, 1)[
        probes.imag.astype(int).clip(0, len(ink) + 1), probes.real.astype(int).clip(0, ink.shape[1] + 1)
    ]
    walled = inked.max(axis=2).mean(axis=2).min(axis=1) > _WALL_DRAWN
    board = max(clusters({place for place, is_cell in zip(places, walled) if is_cell}), key=len, default=set())
    if len(board) < _FEWEST_CELLS or len({row for row, _ in board}) < 3:
        return None
    covered = Box.around(np.array([(x / 2, row * ROW_HEIGHT) for row, x in board])).grown(0.5)
    rows, cols = np.ceil([covered.height - 0.1, covered.width - 0.1]).astype(int)
    return Lattice(project(vertices(rows, cols), plane @ translation(covered.left, covered.top)))


def _holes(walls: np.ndarray) -> Outlines:
    """Those that have the size and area of a hexagon, if there are enough to give a lattice."""
    outlines, tree = cv2.findContours(walls, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = []
    for index in np.flatnonzero(tree[0, :, 3] >= 0).tolist() if outlines else ():
        _, _, width, height = cv2.boundingRect(outline := outlines[index])
        is_large = min(width, height) >= _SMALLEST_HEXAGON
        if is_large and _FILL_FROM < cv2.contourArea(outline) / ((width - 1) * (height - 1)) < _FILL_TO:
            holes.append(outline)
    return holes if len(holes) >= _FEWEST_SEEDS else []


def _hexagon_centres(holes: Outlines) -> np.ndarray:
    centres = []
    for outline in holes:
        _, _, width, height = cv2.boundingRect(outline)
        if not _ASPECT_FROM < height / width < _ASPECT_TO:
            continue
        moments = cv2.moments(outline)
        centre = complex(moments["m10"], moments["m01"]) / moments["m00"]
        # A hexagon extends further towards its corners than towards its sides, which tells it from a circle.
        rim = outline[:, 0] @ np.array([1, 1j]) - centre
        reach = (rim[:, None] * _HEADINGS).real.max(axis=0)
        if (
            reach[1::2].min() > _EACH_CORNER * reach[::2].max()
            and reach[1::2].mean() > _MEAN_CORNER * reach[::2].mean()
        ):
            centres.append(centre + 0.5 + 0.5j)
    return np.array(centres)
