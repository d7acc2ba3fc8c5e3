"""Things that run from cell to cell: drawn loops, snakes and thermometers."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from vision.geometry import Box
from vision.ink.backdrops import Backdrop
from vision.ink.erasing import GREY, HAIRLINE, erase_grey, erase_stroke
from vision.ink.flat import PITCH, Cell, Flat

Link = tuple[Cell, Cell]

# A broad stroke has this share of the darkest link's tone; any other is this many times the faintest ink.
_OF_DARKEST, _OVER_FAINTEST = 0.35, 1.6
# A worn picture's links must be this many times darker, since a blurred vertex looks like a faint diagonal link.
_WORN_FACTOR = 1.5
# In cells beyond the edge: how far a link runs, which is short because an outlined stem ends at its bulb; how far a
# sure one runs; and where the last link of a stroke must still be narrow.
_LINK_RUN, _SURE_RUN, _END_RUN = 0.065, 0.24, 0.2
_OVER_BORDER = 0.09
# In pixels: a stroke, or the rim of its bulb, has ink this near the centre of each of its cells.
_CORE = 30
# A hollow strand has more than this half width in pixels, and its middle has less than this share of its sides' ink.
_HOLLOW_HALF_WIDTH, _HOLLOW_MIDDLE = 4, 0.7
# In cells from the vertex: where a diagonal link may be narrow. A bulb or a sharp turn is broad near the centre.
_DIAGONAL_RUNS = (0.16, 0.45)
# In pixels: print may cross a dark strand of up to this half width, and a grey one is erased this much wider.
_SLIM, _GREY_MARGIN = 4, 7


def crossings(flat: Flat, fills: np.ndarray, diagonal: int = 0, run: float = 0.16) -> dict[Link, float]:
    """For each two neighbouring cells, how dark the darkest stroke is that runs from one into the other.

    It must reach `run` cells into each. Strokes from corner to corner are sought `diagonal` pixels to either side.
    """
    strengths: dict[Link, float] = {}
    for down, across in [(0, 1), (1, 0), *([(1, 1), (1, -1)] if diagonal else [])]:
        firsts = [(r, c) for r in range(flat.rows - down) for c in range(flat.cols) if 0 <= c + across < flat.cols]
        rows, cols = np.array(firsts).T
        heading = complex(across, down) / abs(complex(across, down))
        # A stroke must be dark all the way over the edge; two large circles side by side leave a gap there.
        reach, aside = (0.3 if diagonal > 8 else run + 0.15, diagonal) if down and across else (run, 17)
        window = (np.linspace(-reach, reach, 15)[:, None] + 1j * np.arange(-aside, aside + 1) / PITCH) * heading
        middles = cols + 0.5 + across / 2 + 1j * (rows + 0.5 + down / 2)
        darkest = flat.around(middles, window).min(axis=0).max(axis=0) / np.float32(255)
        ground = np.maximum(fills[rows, cols], fills[rows + down, cols + across])
        for (row, col), strength in zip(firsts, np.maximum(darkest - ground, 0).tolist()):
            strengths[(row, col), (row + down, col + across)] = strength
    return strengths


def rays(flat: Flat, cell: Cell) -> np.ndarray:
    """The tones around a cell's centre, indexed by distance in pixels and by direction."""
    spots = np.arange(PITCH // 2 - 1)[:, None] * np.exp(2j * np.pi * (np.arange(36) + 0.5) / 36) / PITCH
    return flat.sample(cell[1] + 0.5 + spots.real, cell[0] + 0.5 + spots.imag) / 255


class Strand(NamedTuple):
    """A stroke through the centres of `cells`. A hollow one is drawn by its two sides."""

    cells: tuple[Cell, ...]
    tone: float
    half_width: float
    is_hollow: bool
    # For each link, how far it lies to the side of the centres, in pixels.
    asides: tuple[float, ...]

    @property
    def is_grey(self) -> bool:
        """Whether print on top of it can be told from it by its tone."""
        return self.tone < GREY and self.half_width > HAIRLINE and not self.is_hollow


def find_strands(
    flat: Flat, fills: np.ndarray, is_broad: bool, rings: Sequence[Backdrop], blocked: Collection[Cell], may_slant: bool
) -> list[Strand]:
    """With `is_broad` they are thermometers that may be hollow, or run between the circles on them."""
    plain, flat = flat, _with_discs(flat, rings)
    ground = np.zeros_like(fills) if is_broad else fills
    # A hairline is lost between samples unless it is broadened.
    broad = flat if is_broad else replace(flat, ink=cv2.dilate(flat.ink, np.ones((2, 2), np.uint8)))
    strengths = crossings(broad, ground, diagonal=may_slant * (17 if is_broad else 4), run=_LINK_RUN)
    strengths = {
        link: strength * (link[0] not in blocked and link[1] not in blocked) for link, strength in strengths.items()
    }
    faintest = flat.faintest / 255
    level = max(_OF_DARKEST * max(strengths.values()), faintest) if is_broad else _OVER_FAINTEST * faintest
    links = [link for link, strength in strengths.items() if strength > level * (_WORN_FACTOR if flat.grain else 1)]
    if links and not is_broad:
        # Large circles and dots also touch a cell's side, but only a stroke goes on towards the centre.
        far = crossings(broad, ground, diagonal=4, run=_SURE_RUN)
        sure = [link for link in links if far[link] > level and _is_narrow(flat, link, fills, _SURE_RUN)]
        passed = {cell for link in sure for cell in link}
        ends = [
            link for link in links if len(passed.intersection(link)) == 1 and _is_narrow(flat, link, fills, _END_RUN)
        ]
        # A broad stroke through a vertex is as broad as a short link across it is long.
        ends = [(a, b) for a, b in ends if ((a[0], b[1]), (b[0], a[1])) not in sure]
        # A thick border is as broad as the shortest link is long.
        beyond = crossings(broad, ground, diagonal=4, run=_OVER_BORDER)
        links = sure + [link for link in ends if beyond[link] > level or _is_narrow(flat, link, fills, _LINK_RUN)]
    else:
        # Where a broad stroke passes a vertex, it also touches the two cells that it does not enter.
        links = [link for link in links if all(rays(flat, cell)[:_CORE].max() > level for cell in link)]
    ringed = {ring.cell for ring in rings}
    # Two rings that touch are not linked.
    links = [link for link in links if not ringed.issuperset(link)]
    return [_measured(plain, cells, strengths, level, ringed) for cells in _trails(links, ringed)]


def _with_discs(flat: Flat, rings: Sequence[Backdrop]) -> Flat:
    """A line stops at a ring's rim. With the ring filled in, it runs to the centre like any other."""
    ink = flat.ink.copy() if rings else flat.ink
    for ring in rings:
        box = flat.pixels(ring.box)
        cv2.circle(ink, (round(box.x), round(box.y)), round(box.width / 2) + 3, round(255 * ring.tone), -1)
    return replace(flat, ink=ink)


def _is_narrow(flat: Flat, link: Link, fills: np.ndarray, along: float) -> bool:
    """Whether there is paper on both sides of the link, in at least one of its cells."""
    runs = (along,) if sum(np.subtract(*link)) % 2 else _DIAGONAL_RUNS
    sections = [section for run in runs for section in _sections(flat, link, run)]
    ground = max(fills[link[0]], fills[link[1]]) + flat.faintest / 255
    return any(max(one[:10].min(), one[-10:].min()) < ground < one[12:-12].max() for one in sections)


def _sections(flat: Flat, link: Link, along: float) -> np.ndarray:
    """The tones across a link, a little before and after the line that it crosses."""
    start, end = (complex(col + 0.5, row + 0.5) for row, col in link)
    heading = (end - start) / abs(end - start)
    spots = (start + end) / 2 + (np.array([[-along], [along]]) + 1j * np.arange(-20, 21) / PITCH) * heading
    return flat.sample(spots.real, spots.imag) / 255


def _measured(
    flat: Flat, cells: tuple[Cell, ...], strengths: dict[Link, float], level: float, ringed: Collection[Cell]
) -> Strand:
    tone = float(np.median([strengths[min(pair), max(pair)] for pair in pairwise(cells)]))
    widths, asides, hollows = [], [], []
    for link in pairwise(cells):
        sections = _sections(flat, link, 0.08 if sum(np.subtract(*link)) % 2 else 0.45)
        section = sections[[cell not in ringed for cell in link]].min(axis=0)
        inked = np.flatnonzero(section > max(section.min() + 0.4 * tone, level))
        first, last = inked[[0, -1]].tolist() if inked.size else (19, 21)
        widths.append((last - first + 1) / 2)
        asides.append((first + last) / 2 - 20)
        hollows.append(section[(first + last) // 2] < _HOLLOW_MIDDLE * section.max())
    half_width = float(np.percentile(widths, 50, method="lower"))
    is_hollow = bool(half_width > _HOLLOW_HALF_WIDTH and np.mean(hollows) >= 0.5)
    # Other ink beside a link makes it look broader, and moves its middle.
    asides = [aside * (width < half_width + 2) for aside, width in zip(asides, widths)]
    return Strand(cells, tone, half_width, is_hollow, tuple(asides))


def _trails(links: list[Link], stops: Collection[Cell]) -> Iterator[tuple[Cell, ...]]:
    """Chain the links. A trail ends at `stops` and where it forks, and goes straight on where it crosses another."""
    neighbours: dict[Cell, list[Cell]] = defaultdict(list)
    for first, second in links:
        neighbours[first].append(second)
        neighbours[second].append(first)
    degrees = {cell: len(linked) for cell, linked in neighbours.items()}
    # Ends come first, so that only a closed loop starts in the middle.
    for start in sorted(neighbours, key=lambda cell: (cell not in stops, degrees[cell] % 2 == 0, degrees[cell], cell)):
        while neighbours[start]:
            trail, onward = [start], neighbours[start][:1]
            while onward and (len(trail) == 1 or trail[-1] not in stops):
                last, cell = trail[-1], onward[0]
                neighbours[last].remove(cell)
                neighbours[cell].remove(last)
                trail.append(cell)
                ahead = (2 * cell[0] - last[0], 2 * cell[1] - last[1])
                onward = [o for o in neighbours[cell] if degrees[cell] == 2 or (degrees[cell] % 2 == 0 and o == ahead)]
            yield tuple(trail)


def erase_strands(flat: Flat, ink: np.ndarray, fills: np.ndarray, strands: list[Strand]) -> None:
    """Take the strands out of `ink`. Darker print on a grey one is kept, and so is print across a slim one."""
    if not strands:
        return
    grounds = np.zeros_like(ink)
    flat.tiles(grounds)[:] = (255 * fills[..., None, None]).astype(np.uint8)
    for strand in strands:
        centres = (np.array(strand.cells)[:, ::-1] + (flat.left + 0.5, flat.top + 0.5)) * PITCH
        if not strand.is_grey and (strand.is_hollow or strand.half_width <= _SLIM):
            _erase_lines(ink, strand, centres @ (1, 1j))
            if not strand.is_hollow:
                continue
        mask, is_pale = np.zeros_like(ink), strand.is_grey or strand.is_hollow
        reach = strand.half_width + (_GREY_MARGIN if strand.is_grey else 2.5)
        cv2.polylines(mask, [centres.astype(np.int32)], False, 1, round(2 * reach))
        # A bulb or a head fills the cell at an end, and so may a line that goes on to the corner.
        for row, col in (strand.cells[0], strand.cells[-1]) if is_pale else ():
            flat.tiles(mask)[row, col, 3:-3, 3:-3] = 1
        tone = strand.tone + max(fills[cell] for cell in strand.cells)
        near = Box.around(centres).grown(reach + PITCH / 2).slices()
        erase_grey(ink[near], mask[near] > 0, min(tone, GREY) if is_pale else 1, grounds[near])


def _erase_lines(ink: np.ndarray, strand: Strand, centres: np.ndarray) -> None:
    sides = (1.5 - strand.half_width, strand.half_width - 1.5) if strand.is_hollow else (0,)
    for (start, end), aside in zip(pairwise(centres), strand.asides):
        heading = (end - start) / abs(end - start)
        for side in sides:
            shift, overrun = 1j * heading * (aside + side), heading * abs(side)
            half_width = HAIRLINE if strand.is_hollow else strand.half_width
            erase_stroke(ink, start + shift - overrun, end + shift + overrun, half_width, strand.tone)
    for tip, before in (centres[:2], centres[:-3:-1]) if strand.is_hollow else ():
        onward = (tip - before) / abs(tip - before) * (strand.half_width - 1.5)
        erase_stroke(ink, tip + onward * (1 + 1j), tip + onward * (1 - 1j), HAIRLINE, strand.tone)
