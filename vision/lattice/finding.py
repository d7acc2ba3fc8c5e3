"""Finds the grids on a page of about 150 dpi: ruled, dotted, spaced and hexagonal ones."""

import numpy as np

from vision.geometry import Box
from vision.lattice.dotted import dotted_lattices
from vision.lattice.extent import is_framed
from vision.lattice.hexagonal import hexagonal_lattices
from vision.lattice.mesh import Lattice
from vision.lattice.ruled import ruled_lattices
from vision.lattice.spaced import spaced_lattices, through_circles
from vision.lattice.strokes import Strokes
from vision.lattice.twins import completed

# A dotted lattice replaces a ruled one if it is longer by this many cells, has this many times its area, and has less
# than this many times its pitch.
_OUTGROWN_CELLS, _OUTGROWN_AREA, _OUTGROWN_PITCH = 0.6, 1.03, 2.2
# Two lattices compete for one grid if they share this much of the smaller one's area.
_OVERLAP = 0.3
# A lattice of boxes replaces a ruled one if it has this share of its area; one of circles, if the ruled one has less.
_BOXED_AREA = 0.7
# In cells: how far the lines of two lattices that are in step may miss each other.
_IN_STEP = 0.2
# A lattice lies among circles if this share of its area does.
_AMONG = 0.95
# A ruled grid that is only the rims of circles seldom has more rows and columns than this.
_RIM_LANES = 3
# One that has more covers less than this share of the circles' lattice; else they only number its lines.
_WIDE_RIMS = 0.55


def find_lattices(page: np.ndarray, scanned: bool) -> list[Lattice]:
    """The grids on `page`, in reading order. Those of a `scanned` page may be skewed, keystoned or bent."""
    strokes = Strokes.of(page, scanned)
    boxed, circled, sparse = spaced_lattices(strokes)
    ruled = ruled_lattices(strokes, scanned)
    # The rims of tiles pass for lines, but place them less exactly. What is drawn into a grid may enclose boxes.
    boxed = [one for one in boxed if all(one.box.area > _BOXED_AREA * o.box.area for o in ruled if _overlap(one, o))]
    # Of a crossword without a frame, only some part passes for ruled.
    sparse = [one for one in sparse if all(_outgrows(one, other) for other in ruled if _overlap(one, other))]
    kept = without_overlaps([*hexagonal_lattices(strokes), *boxed, *sparse, *ruled])
    for lattice in dotted_lattices(strokes, kept):
        rivals = [other for other in kept if _overlap(lattice, other)]
        if all(_outgrows(lattice, other) for other in rivals):
            kept = [other for other in kept if other not in rivals] + [lattice]
    # Large circles on the vertices hide so much of the lines that a ruled lattice misses them.
    through = {one: found for one in circled if (found := through_circles(one, strokes))}
    circled = [one for one in circled if one not in through]
    for lattice in through.values():
        rivals = [other for other in kept if _overlap(lattice, other)]
        # Where a frame runs around them, the circles stand in its cells.
        is_in_cells = any(
            abs(lattice.pitch / o.pitch - 1) < _IN_STEP and is_framed(o, 255 - 255 * strokes.lines) for o in rivals
        )
        if all(_outgrows(lattice, other) or not (is_in_cells or _is_in_step(lattice, other)) for other in rivals):
            kept = [other for other in kept if other not in rivals] + [lattice]
    larger = [one for one in circled if _are_rims([other for other in kept if _overlap(one, other)], one)]
    # The bridges of a solution may pass for a ruled grid, while its puzzle shows that there are no lines.
    bare = [one for one in circled if not any(_overlap(one, other) for other in kept)]
    larger += [one for one in circled if any(_is_beside_twin(one, other) for other in bare)]
    kept = without_overlaps([*larger, *kept])
    return _in_reading_order([one if one.hexagonal else completed(one, kept, strokes) for one in kept])


def without_overlaps(lattices: list[Lattice]) -> list[Lattice]:
    """In reading order, and the first of any that compete for one grid."""
    kept: list[Lattice] = []
    for lattice in lattices:
        if not any(_overlap(lattice, other) for other in kept):
            kept.append(lattice)
    return _in_reading_order(kept)


def _outgrows(dotted: Lattice, ruled: Lattice) -> bool:
    margin = _OUTGROWN_CELLS * dotted.pitch
    is_larger = dotted.box.width > ruled.box.width + margin or dotted.box.height > ruled.box.height + margin
    return (
        is_larger and dotted.box.area > _OUTGROWN_AREA * ruled.box.area and dotted.pitch < _OUTGROWN_PITCH * ruled.pitch
    )


def _is_in_step(first: Lattice, second: Lattice) -> bool:
    sides = np.array(second.in_cells(first.box))
    return abs(first.pitch / second.pitch - 1) < _IN_STEP and bool(abs(sides - sides.round()).max() < _IN_STEP)


def _are_rims(ruled: list[Lattice], circled: Lattice) -> bool:
    """The rims of a few circles that stand close may pass for small ruled grids, which then lie among them."""
    around, boxes = circled.box.grown(circled.pitch / 2), [one.box for one in ruled]
    are_among = all(around.shared_area(box) > _AMONG * box.area for box in boxes)
    # The circled clues of a puzzle and of the solution beside it may line up as one lattice.
    wide = [one.box for one in ruled if min(one.rows, one.cols) > _RIM_LANES]
    is_wide_small = not wide or Box.union(wide).area < _WIDE_RIMS * circled.box.area
    return are_among and is_wide_small and all(box.area < _BOXED_AREA * circled.box.area for box in boxes)


def _is_beside_twin(first: Lattice, second: Lattice) -> bool:
    return first.mesh.shape == second.mesh.shape and first.box.shared_height(second.box) > first.box.height / 2


def _overlap(first: Lattice, second: Lattice) -> bool:
    return first.box.shared_area(second.box) > _OVERLAP * min(first.box.area, second.box.area)


def _in_reading_order(lattices: list[Lattice]) -> list[Lattice]:
    bands: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda lattice: lattice.box.top):
        first = bands[-1][0].box if bands else None
        if first and first.shared_height(lattice.box) > 0.5 * min(first.height, lattice.box.height):
            bands[-1].append(lattice)
        else:
            bands.append([lattice])
    return [lattice for band in bands for lattice in sorted(band, key=lambda lattice: lattice.box.left)]
