"""Grids drawn with lines: solid, dashed, grey or partly missing."""

from itertools import combinations, product

import cv2
import numpy as np

from vision.geometry import Box
from vision.lattice.bending import bent, extended, prominence
from vision.lattice.combs import Comb, combs
from vision.lattice.extent import is_several_drawings, with_true_extent
from vision.lattice.fitting import Evidence, Fit, drawn_edges, fitted, hidden_edges, highest_score, running_sums
from vision.lattice.mesh import Lattice, crossings
from vision.lattice.perspective import flattening
from vision.lattice.strokes import DASH_GAP, SMALLEST_GRID, Strokes, line_groups
from vision.pixels import block, project, translation, warp

# The greatest ratio of a cell's sides that passes for a square, and for a cell at all.
_SQUARE, _OBLONG = 1.28, 1.7

# A grey level. Darker pixels are black, and may hide a line.
_BLACK = 110
# A piece of ink is joined to its neighbours if a group holds this share of its box, and it fills less than this share
# of the group's box.
_PIECE_HELD, _PIECE_OF_GROUP = 0.95, 0.6
# Other pieces are tried alone if they could be one grid: their greatest ratio of sides, least area in pixels, and
# greatest share of the page.
_PIECE_ASPECT, _PIECE_AREA, _PIECE_OF_PAGE = 3, 150**2, 0.6
# A group is not tried again if a lattice covers this share of its box and has at most this many times its area.
_DONE_COVER, _DONE_AREA = 0.95, 1.1
# Nor is a small one within a lattice, if it is narrower than this many cells.
_DETAIL_CELLS = 2.5
# A lattice is a part of another if this share of its area lies within it, and it has at most this share of its area.
_PART_INSIDE, _PART_OF_WHOLE = 0.3, 0.55
# A part stands apart if its piece of ink has at most this many times its area. Together, such parts must cover this
# share of the whole.
_PART_INK_AREA, _PARTS_COVER = 1.3, 0.6
# In pixels: the frames of two parts are one line if they are nearer than this.
_SHARED_LINE = 5
# In lengths of the group's box: a grid has at least this much line in each direction.
_LEAST_LINE_INK = 0.3
# In multiples of SMALLEST_GRID: the least extent of a grid on a scan.
_SMALLEST_SCANNED = 1.8
# A paragraph has ink on more than this share of its box, and less than this share of that ink passes for lines.
_PARAGRAPH_INK, _PARAGRAPH_LINES = 0.28, 0.85
# A grid is fully ruled above this share of drawn inner edges. It holds nearly all of its group's ink above this share.
_FULLY_RULED, _NEARLY_ALL_INK = 0.93, 0.96
# On a grainy page, a lattice with less `prominence` is only grain.
_LEAST_PROMINENCE = 0.75
# In cells: even spacing is tried if some line is this far from it, while this share of the inner lines is this close.
_LINE_ASTRAY, _LINE_IN_PLACE, _SHARE_IN_PLACE = 0.06, 0.012, 0.55
# Below this share of drawn inner edges, the pitch may be half the true one.
_SPARSELY_RULED = 0.5
# The share of a fit's score that its refinement must exceed on a born-digital page.
_REFINED_SCORE = 0.98
# A fit may be a loop in a rival that covers this share of its area and has this share of its inner edges drawn.
_LOOP_COVER, _LOOP_RIVAL_DENSITY = 0.9, 0.75
# A loop halves the cells, and the two sides of a broad stroke part them in three, give or take this much.
_LOOP_PARTS, _PARTS_SLACK = (2, 3), 0.2
# A loop stops short of the frame, so less than this share of its lines' outermost edges is drawn.
_LOOP_AT_FRAME = 0.35
# How far evenly spaced lines may miss: inner ones in pixels or in cells, whichever is more, and the frame in cells.
_EVEN_PIXELS, _EVEN_CELLS, _EVEN_FRAME = 0.9, 0.015, 0.1
# The same, in pixels or cells, for the other lines if one is out of step; and the range of that one's miss, in cells.
_OTHERS_PIXELS, _OTHERS_CELLS, _STRAY_FROM, _STRAY_TO = 1.2, 0.05, 0.07, 0.35


def ruled_lattices(strokes: Strokes, scanned: bool) -> list[Lattice]:
    """Candidates, the best drawn first. They may overlap."""
    sides, lines, pending = strokes.blobs.stats[:, 2:4], strokes.lines, list(strokes.groups)
    # Bridging the gaps between dashes joins a grid to its neighbours, and may still miss sparse dashes within its
    # frame. So each large piece gets a try of its own, with all that it encloses.
    for index in strokes.blobs.indices(sides.min(axis=1) >= SMALLEST_GRID):
        piece = strokes.blobs.box(index).grown(4)
        is_joined = any(
            _PIECE_HELD * piece.area < piece.shared_area(box) < _PIECE_OF_GROUP * box.area for box, _ in strokes.groups
        )
        if is_joined or (
            piece.extent < _PIECE_ASPECT * min(piece.width, piece.height)
            and _PIECE_AREA < piece.area < _PIECE_OF_PAGE * strokes.area
        ):
            piece = Box(max(piece.left, 0), max(piece.top, 0), piece.right, piece.bottom)
            pending.insert(0, (piece, lines[piece.slices()]))
    found: list[tuple[float, Lattice]] = []
    while pending:
        box, group = pending.pop()
        if any(_explains(lattice, box) for _, lattice in found):
            continue
        if best := _lattice(strokes, box, group, scanned):
            found.append(best)
            frame = best[1].on_page(Box(0, 0, best[1].cols, best[1].rows).grown(0.3).corners())
            rest = cv2.fillPoly(group.copy(), [np.round(frame - box[:2]).astype(np.int32)], 0)
            if cv2.countNonZero(rest) < cv2.countNonZero(group):
                pending += line_groups(rest, box)
    lattices = [lattice for _, lattice in sorted(found, key=lambda best: -best[0])]
    return [lattice for lattice in lattices if not _is_several(lattice, lattices, strokes)]


def _explains(lattice: Lattice, box: Box) -> bool:
    """Whether the ink in the box is the lattice's own, or only a drawing in a few of its cells."""
    is_detail = box.area < _PIECE_AREA and min(box.width, box.height) < _DETAIL_CELLS * lattice.pitch
    is_within = lattice.box.grown(8).shared_area(box) > _DONE_COVER * box.area
    return is_within and (is_detail or lattice.box.area < _DONE_AREA * box.area)


def _is_several(whole: Lattice, lattices: list[Lattice], strokes: Strokes) -> bool:
    """Whether a lattice runs over several grids that stand close together without touching."""
    parts: dict[int, Box] = {}
    for part in lattices:
        shared = whole.box.shared_area(part.box)
        is_within = shared > _PART_INSIDE * part.box.area and part.box.area < _PART_OF_WHOLE * whole.box.area
        # The boxes of one Sudoku may be drawn apart, but they are smaller than this.
        if is_within and min(part.rows, part.cols) > 4:
            around = strokes.blobs.labels[part.box.grown(2).slices()]
            piece = int(np.bincount(around[around > 0], minlength=1).argmax())
            if strokes.blobs.box(piece).area < _PART_INK_AREA * part.box.area:
                parts[piece] = part.box
    # A very heavy border counts by its two rims, so the regions on its sides are different pieces of ink too.
    if any(first.distance(second) < _SHARED_LINE for first, second in combinations(parts.values(), 2)):
        return False
    # The outer rim of such a frame is one piece around them all.
    large = map(strokes.blobs.box, strokes.blobs.indices(strokes.blobs.stats[:, 2] > whole.box.width - _SHARED_LINE))
    if any(np.abs(np.subtract(box, whole.box)).max() < 2 * _SHARED_LINE for box in large):
        return False
    return len(parts) > 1 and sum(map(whole.box.shared_area, parts.values())) > _PARTS_COVER * whole.box.area


def _lattice(strokes: Strokes, box: Box, group: np.ndarray, scanned: bool) -> tuple[float, Lattice] | None:
    across, down, plane = strokes.across[box.slices()], strokes.down[box.slices()], np.eye(3)
    black = (strokes.page[box.slices()] < _BLACK).view(np.uint8)
    if min(cv2.countNonZero(across & group) / box.width, cv2.countNonZero(down & group) / box.height) < _LEAST_LINE_INK:
        return None
    if scanned and (box.extent < _SMALLEST_SCANNED * SMALLEST_GRID or _is_paragraph(strokes, box, group)):
        return None
    if scanned:
        plane, width, height = flattening(across & group, down & group)
        masks = across, down, group, black
        across, down, group, black = ((warp(m * 255, plane, width, height, 0) > 90).view(np.uint8) for m in masks)
    row_combs = combs(cv2.reduce(across & group, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel())
    column_combs = combs(cv2.reduce(down & group, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()) if row_combs else []
    pairs = [(x, y) for x in column_combs for y in row_combs if _oblongness(x, y) < _SQUARE]
    strongest = [(x, y) for x in column_combs[:1] for y in row_combs[:1] if _SQUARE <= _oblongness(x, y) < _OBLONG]
    if not pairs and not strongest:
        return None
    # The cross where dashed lines meet was dropped as a letter, so ink close to the group counts too.
    near = cv2.dilate(group, block(DASH_GAP))
    evidence = Evidence(
        running_sums(across & near), running_sums(cv2.transpose(down & near)), black, scanned, strokes.is_grainy
    )
    fits: list[Fit] = []
    for x, y in sorted(pairs, key=lambda pair: -pair[0].score - pair[1].score)[:10]:
        # A fully ruled grid is no loop, so only a comb that might score more is a rival.
        leader = max(fits, key=lambda fit: fit.score, default=None)
        if leader and leader.density > _FULLY_RULED and highest_score(x.lines, y.lines) < leader.score:
            continue
        if fit := fitted(evidence, x.lines, y.lines):
            fits.append(fit)
            # No other comb can beat a grid that is fully ruled and holds nearly all the lines.
            frame = Box(fit.xs[0], fit.ys[0], fit.xs[-1], fit.ys[-1]).grown(4)
            if (
                len(fits) == 1
                and fit.density > _FULLY_RULED
                and np.count_nonzero(group[frame.slices()]) > _NEARLY_ALL_INK * np.count_nonzero(group)
            ):
                break
    # Oblong cells are rare, and common in tables, so they count only if every line is drawn.
    oblong = (
        fitted(evidence, x.lines, y.lines)
        for x, y in strongest
        if not strokes.is_grainy or len(x.lines) == len(y.lines)
    )
    fits += [fit for fit in oblong if fit and fit.density > _FULLY_RULED and min(len(fit.xs), len(fit.ys)) > 4]
    fits.sort(key=lambda fit: -fit.score)
    if not fits:
        return None
    # Bold pieces of a loop can leave no comb with the pitch of pale lines.
    if fits[0].density < _LOOP_RIVAL_DENSITY:
        fits += filter(None, [_coarser(fits[0], evidence, times) for times in _LOOP_PARTS])
    score, xs, ys, density = _refined(next(fit for fit in fits if not _is_loop(fit, fits, evidence)), evidence)
    lattice = Lattice(project(crossings(_evened(xs), _evened(ys)), translation(box.left, box.top) @ plane))
    if scanned and (strokes.is_grainy or plane[:2, :2].sum() != 2):
        lattice = extended(bent(lattice, strokes.page), strokes.page)
    if scanned and (whole := with_true_extent(lattice, strokes.page)) is not lattice:
        lattice = bent(whole, strokes.page)
    is_grain = strokes.is_grainy and prominence(lattice, strokes.page) < _LEAST_PROMINENCE
    if is_grain or (scanned and is_several_drawings(lattice, strokes.page)):
        return None
    return score * density**0.5 / lattice.pitch, lattice


def _is_paragraph(strokes: Strokes, box: Box, group: np.ndarray) -> bool:
    """Blur runs letters together into what passes for dashes, but these are denser than a grid's, and have no frame."""
    within = box.slices()
    ink = cv2.countNonZero(strokes.across[within] | strokes.down[within])
    if ink < _PARAGRAPH_INK * box.area or cv2.countNonZero(strokes.lines[within]) > _PARAGRAPH_LINES * ink:
        return False
    is_large = strokes.blobs.stats[:, 2:4].min(axis=1) >= SMALLEST_GRID
    return not is_large[strokes.blobs.labels[within][group > 0]].any()


def _oblongness(columns: Comb, rows: Comb) -> float:
    return max(columns.pitch / rows.pitch, rows.pitch / columns.pitch)


def _refined(fit: Fit, evidence: Evidence) -> Fit:
    """The fit, or a better one with even spacing or twice the pitch.

    Rows of clues make peaks too, which can shift a comb's lines or halve its pitch.
    """
    rivals = []
    even = [np.linspace(lines[0], lines[-1], len(lines)) for lines in (fit.xs, fit.ys)]
    misses = [np.abs(ideal - lines) / (ideal[1] - ideal[0]) for ideal, lines in zip(even, (fit.xs, fit.ys))]
    if max(map(np.max, misses)) > _LINE_ASTRAY and all(
        np.mean(miss[1:-1] < _LINE_IN_PLACE) > _SHARE_IN_PLACE for miss in misses
    ):
        rivals.append(fitted(evidence, *even))
    if fit.density < _SPARSELY_RULED:
        rivals.append(_coarser(fit, evidence, 2))
    best = max(filter(None, rivals), key=lambda rival: rival.score, default=fit)
    return best if best.score > (1 if evidence.is_scan else _REFINED_SCORE) * fit.score else fit


def _coarser(fit: Fit, evidence: Evidence, times: int) -> Fit | None:
    """The fit with so many times the pitch."""
    if any((len(lines) - 1) % times or len(lines) <= 4 * times for lines in (fit.xs, fit.ys)):
        return None
    return fitted(evidence, *(np.linspace(lines[0], lines[-1], len(lines))[::times] for lines in (fit.xs, fit.ys)))


def _is_loop(fit: Fit, rivals: list[Fit], evidence: Evidence) -> bool:
    """Whether `fit` parts a rival's cells along lines that stop short of the frame, as a drawn loop does."""
    width, height = fit.xs[-1] - fit.xs[0], fit.ys[-1] - fit.ys[0]
    for (_, xs, ys, density), parts in product(rivals, _LOOP_PARTS):
        covers = (xs[-1] - xs[0]) * (ys[-1] - ys[0]) > _LOOP_COVER * width * height
        is_multiple = abs((xs[-1] - xs[0]) / (len(xs) - 1) / width * (len(fit.xs) - 1) - parts) < _PARTS_SLACK
        if covers and density > _LOOP_RIVAL_DENSITY and is_multiple:
            xs, ys = (np.interp(np.arange(parts * (len(at) - 1) + 1) / parts, range(len(at)), at) for at in (xs, ys))
            across = np.maximum(drawn_edges(evidence.across, xs, ys), hidden_edges(evidence.black, xs, ys))
            down = np.maximum(drawn_edges(evidence.down, ys, xs), hidden_edges(evidence.black.T, ys, xs))
            ends = [np.delete(edges, np.s_[::parts], axis=0)[:, [0, -1]] for edges in (across, down)]
            if np.concatenate(ends).mean() < _LOOP_AT_FRAME:
                return True
    return False


def _evened(lines: np.ndarray) -> np.ndarray:
    """The lines at even spacing, which is more exact, unless the grid really is uneven.

    The two lines of the frame may be a little off, so they are left out of the fit.
    """
    numbers = np.arange(len(lines))
    pitch, start = np.polyfit(numbers[1:-1], lines[1:-1], 1)
    misses = np.abs(start + pitch * numbers - lines)
    is_even = (
        len(lines) > 4
        and misses[1:-1].max() < max(_EVEN_PIXELS, _EVEN_CELLS * pitch)
        and misses.max() < _EVEN_FRAME * pitch
    )
    if is_even or len(lines) < 8:
        return start + pitch * numbers if is_even else lines
    # A single line that is out of step was misplaced because of a row of circles, or a rule near the frame.
    others = numbers != np.abs(lines - np.polyval(np.polyfit(numbers, lines, 1), numbers)).argmax()
    even = np.polyval(np.polyfit(numbers[others][1:-1], lines[others][1:-1], 1), numbers)
    misses = np.abs(even - lines)
    return (
        even
        if misses[others].max() < max(_OTHERS_PIXELS, _OTHERS_CELLS * pitch)
        and _STRAY_FROM < misses.max() / pitch < _STRAY_TO
        else lines
    )
