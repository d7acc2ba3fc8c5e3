"""Ink that lies in cells but belongs to an area: outlines just inside the lines, and hatching."""

import cv2
import numpy as np

from vision.drawing import Hint
from vision.ink.flat import PITCH, Cell, Flat
from vision.pixels import Blobs, block, disc

# A cell and one of its sides, counted clockwise from the top.
Side = tuple[Cell, int]
# How far inside its cell an outline may run, and how thick it may be, in pixels.
_DEEPEST, _THICKEST = 14, 7
_CORNER_SPANS = slice(5, 19), slice(-19, -5)

# The least contrast of an outline or of hatching with its cell's fill, in ink levels (0 to 255).
_LEAST_CONTRAST = 32
# The share of a side that an outline covers, and of a half side beside a clue. Both are low, as it may be dashed.
_LINE_COVER, _HALF_SIDE_COVER = 0.33, 0.3
# An outline on the grid's line: its depth and the least width of its ink in pixels, and its fewest dashes to a side.
_SLID, _DASH_WEIGHT, _FEWEST_DASHES = 5, 0.5, 3
# Share of all the cells' sides: with outlines along more, they are the grid's own ruling.
_NEARLY_ALL = 0.9
# A thin line has paper beside it: the most cover outside and inside it, as shares of its own.
_COVER_OUTSIDE, _COVER_INSIDE = 0.5, 0.4
# Shares of a side covered further in: from these on, a half side is too thick, and a line is the rim of a plate.
_THICK_COVER, _PLATE_COVER = 0.25, 0.85
# The least inked share of a hatched cell's barest corner: of its area, and of the median corner's ink.
_CORNER_INK, _CORNER_EVENNESS = 0.04, 0.3
# Ink on hatching is kept if it is this many levels darker, or holds a disc this many pixels wide.
_DARKER_PRINT, _BROAD_SHAPE = 40, 21


def _inked(flat: Flat, ink: np.ndarray, fills: np.ndarray) -> np.ndarray:
    levels = (255 * fills + max(2 * flat.faintest, _LEAST_CONTRAST)).clip(0, 255).astype(np.uint8)
    return flat.tiles(ink) > levels[..., None, None]


def _ruled(flat: Flat, ink: np.ndarray) -> np.ndarray:
    """For each cell, the ink of the solid lines around it, without the dashes that touch or cross them."""
    tiles = flat.tiles(ink)
    ruled = np.zeros_like(tiles)
    for side in range(4):
        solid = np.percentile(np.rot90(tiles, side, axes=(2, 3))[:, :, :_THICKEST], 15, axis=3).astype(np.uint8)
        # What lies beyond a gap is a solid outline. In a scan, the grid's line may lie a little off the lattice.
        solid[..., 2:] = np.minimum.accumulate(solid[..., 2:], axis=2)
        band = np.rot90(ruled, side, axes=(2, 3))[:, :, :_THICKEST]
        np.maximum(band, solid[..., None], out=band)
    return ruled


def find_insets(flat: Flat, ink: np.ndarray, fills: np.ndarray, hints: frozenset[Hint]) -> dict[Side, range]:
    """The sides along which a solid or dashed line runs within the cell, with the depths that it covers."""
    inked, found = _inked(flat, ink, fills), {}
    has_dashes = "dashes" in hints
    if has_dashes:
        inked &= flat.tiles(ink) > _ruled(flat, ink) + float(_LEAST_CONTRAST)
    coarseness = 0 if has_dashes else flat.coarseness
    may_touch = "cages" in hints and not (has_dashes or flat.grain)
    for side in range(4):
        # The distance along the side comes first, because NumPy reduces a short last axis slowly.
        band = np.moveaxis(np.rot90(inked, side, axes=(2, 3))[:, :, : _DEEPEST + _THICKEST + 2], 3, 0).copy()
        cover = band[10:-10].sum(axis=0, dtype=np.uint8) / (PITCH - 20)
        first, middle, last = (band[part].any(axis=0) for part in (np.s_[10:19], np.s_[25:39], np.s_[-19:-10]))
        # At a rounded corner or beside a clue only one end is drawn, and it runs on into the next cell.
        runs_on = (first & band[4:9].any(axis=0)) | (last & band[-9:-4].any(axis=0))
        is_line = (cover > _LINE_COVER) & middle & ((first & last) | runs_on)
        for row, col in np.argwhere(is_line[..., 3:_DEEPEST].any(axis=2)).tolist():
            is_on_frame = (row == 0, col == flat.cols - 1, row == flat.rows - 1, col == 0)[side]
            if depths := _depths(
                is_line[row, col].tolist(), cover[row, col], coarseness, may_touch and not is_on_frame
            ):
                found[(row, col), side] = depths
    # An outline in nearly every cell is the way in which the grid is drawn.
    # Lines along only one or two sides of their cells are the serifs of wide numbers, or the stems of those in corners.
    if len(found) > _NEARLY_ALL * 4 * fills.size or len({side for _, side in found}) < 3:
        return {}
    # An area's outline goes on in a neighbouring cell, unlike a symbol's straight stroke or a square symbol.
    cells = {cell for cell, _ in found}
    boxed = {cell for cell in cells if all((cell, side) in found for side in range(4))}
    joined = {(r, c) for r, c in cells - boxed if (cells - boxed) & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
    joined = joined if sum(cell in joined for cell, _ in found) > 4 else set()
    found = {side: depths for side, depths in found.items() if joined and side[0] in joined | boxed}
    found |= _beside_clues(inked, found) if found else {}
    return found | _on_ruling(flat, ink, found) if found and has_dashes and not flat.grain else found


def _on_ruling(flat: Flat, ink: np.ndarray, found: dict[Side, range]) -> dict[Side, range]:
    """A dashed outline that was set by hand may have slid onto the grid's line, which then swells with each dash."""
    slid = {}
    for cell in {cell for cell, _ in found}:
        for side in (side for side in range(4) if (cell, side) not in found):
            weights = np.rot90(flat.tiles(ink)[cell], side)[:_SLID, 9:-9].sum(axis=0) / 255
            line = np.percentile(weights, 10)
            is_dash = weights > line + _DASH_WEIGHT
            if 255 * line > flat.faintest and (is_dash[1:] & ~is_dash[:-1]).sum() >= _FEWEST_DASHES:
                slid[cell, side] = range(2, _SLID)
    return slid


def _beside_clues(inked: np.ndarray, found: dict[Side, range]) -> dict[Side, range]:
    """A cage's outline stops short of the number in its upper left corner, which leaves two half sides."""
    depths = sorted(found.values(), key=lambda rows: rows.start)[len(found) // 2]
    halves: dict[Side, range] = {}
    for row, col in np.ndindex(inked.shape[:2]):
        tile = inked[row, col]
        if tile[depths.stop + 1 : 24, depths.stop + 1 : 24].any():
            lines = {0: tile[:, 42:-8], 3: tile[42:-8].T}
            drawn = [
                s for s, band in lines.items() if band[depths.start : depths.stop].any(axis=0).mean() > _HALF_SIDE_COVER
            ]
            is_thin = all(band[depths.stop + 2 : depths.stop + 5].mean() < _THICK_COVER for band in lines.values())
            halves |= {((row, col), side): depths for side in drawn if len(drawn) == 2 and is_thin}
    return {side: rows for side, rows in halves.items() if side not in found}


def _depths(is_line: list[bool], cover: np.ndarray, coarseness: float, may_touch: bool) -> range | None:
    """The rows of a thin line that has paper on both its sides, unless it `may_touch` the grid's own."""
    for start in range(2, _DEEPEST):
        stop = [*is_line, False].index(False, start)
        if may_touch and start == 2 and is_line[1] and 4 <= stop <= 2 + _THICKEST:
            return range(start, stop)
        if not 0 < stop - start <= _THICKEST or is_line[start - 1]:
            continue
        peak = cover[start:stop].max()
        is_free = (
            cover[max(start - 2, 1) : start].min() < _COVER_OUTSIDE * peak
            and cover[stop : stop + 2].min() < _COVER_INSIDE * peak
        )
        # A line with solid ink just inside it is the rim of a dark plate, and not an outline.
        is_free &= cover[stop + 2 : stop + 7].max(initial=0) < _PLATE_COVER
        # In a scan, the grid's own line may lie a little off the lattice.
        if is_free and (not coarseness or start > 3 + coarseness / 2 or cover[0] > 0.3):
            return range(start, stop)
    return None


def erase_insets(flat: Flat, ink: np.ndarray, fills: np.ndarray, insets: dict[Side, range], has_dashes: bool) -> None:
    if not insets:
        return
    inked = _inked(flat, ink, fills)
    ground = np.maximum(_ruled(flat, ink) * has_dashes, (255 * fills).round().astype(np.uint8)[..., None, None])
    for (cell, side), depths in insets.items():
        tile, start, stop = np.rot90(flat.tiles(ink)[cell], side), depths.start - 2, depths.stop + 1
        # A clue that stands on the line goes on inwards from it.
        is_clue = np.rot90(inked[cell], side)[stop : stop + 3].all(axis=0)
        is_clue = cv2.dilate(is_clue[None].astype(np.uint8), block(5, 1))[0] > 0
        tile[start:stop, ~is_clue] = np.minimum(tile, np.rot90(ground[cell], side))[start:stop, ~is_clue]
    if has_dashes:
        # Where an outline turns or goes on into the next cell, pieces of dashes are left in the corners.
        reach = int(np.median([depths.stop for depths in insets.values()])) + 2
        near = np.minimum(np.arange(PITCH), np.arange(PITCH)[::-1]) < reach
        for cell in {cell for cell, _ in insets}:
            tile = flat.tiles(ink)[cell]
            np.minimum(tile, ground[cell], out=tile, where=near & near[:, None])


def find_hatched(flat: Flat, fills: np.ndarray) -> list[Cell]:
    """The cells in which strokes cross every side's band again and again."""
    inked = _inked(flat, flat.ink, fills)
    bands = np.stack([np.rot90(inked, side, axes=(2, 3))[:, :, [7, 12], 5:-5] for side in range(4)], axis=2)
    strokes = (bands[..., 1:] & ~bands[..., :-1]).sum(axis=4)
    # An outline may hide the outer band, and a circle the inner one.
    is_hatched = (strokes.max(axis=3).min(axis=2) >= 3) & ((strokes[..., 1] >= 2).sum(axis=2) >= 3)
    is_hatched &= strokes[..., 0].max(axis=2) >= 4
    if not is_hatched.any():
        return []
    # Hatching reaches all four corners, unlike small digits.
    corners = [inked[:, :, rows, cols].mean(axis=(2, 3)) for rows in _CORNER_SPANS for cols in _CORNER_SPANS]
    is_hatched &= (np.min(corners, axis=0) > _CORNER_INK) & (
        np.min(corners, axis=0) > _CORNER_EVENNESS * np.median(corners, axis=0)
    )
    return [(row, col) for row, col in np.argwhere(is_hatched).tolist()]


def erase_hatching(flat: Flat, ink: np.ndarray, fills: np.ndarray, cells: list[Cell]) -> None:
    """Take hatching out of `ink`, but keep darker print, and a broad shape in the cell's middle with its rim."""
    if not cells:
        return
    inked = _inked(flat, ink, fills)
    for cell in cells:
        tile = flat.tiles(ink)[cell]
        is_darker = tile > int(np.percentile(tile[[7, -8], 8:-8], 98)) + _DARKER_PRINT
        kept = cv2.dilate(is_darker.view(np.uint8), block(3))
        for area in (inked[cell], ~inked[cell]):
            broad = Blobs.of(cv2.morphologyEx(area.view(np.uint8), cv2.MORPH_OPEN, disc(_BROAD_SHAPE)))
            if centre := broad.labels[PITCH // 2, PITCH // 2]:
                kept = cv2.max(kept, cv2.dilate((broad.labels == centre).view(np.uint8), disc(7)))
        tile *= kept
