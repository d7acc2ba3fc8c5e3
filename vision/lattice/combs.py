"""Evenly spaced lines in a one-dimensional profile of ink."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from vision.lattice.strokes import SMALLEST_PITCH
from vision.pixels import block

_MOST_MISSING = 3
_BLANK = np.zeros(4, np.float32)

# As shares of the strongest peak: the least for any peak, for one that starts a comb, and for one that counts as
# strong.
_WEAKEST_PEAK, _WEAKEST_START, _STRONG_PEAK = 0.07, 0.1, 0.4
# In pixels: a peak has more ink than this, and lies further than this from the one before.
_PEAK_INK, _PEAK_GAP = 6, 3
# In pitches: the room for the shortest comb, which has three cells, less some slack.
_SHORTEST_COMB = 2.8
# What each line of a comb costs its score, so that missing lines count against it.
_LINE_COST = 0.12
# Gaps within this ratio of each other give one pitch.
_SAME_PITCH = 1.06
# In pitches: how far a line may lie from where it is expected.
_TOLERANCE = 0.12
# Two peaks are one line if they are within this many pitches, and the second has this share of the first one's
# strength.
_TWIN_GAP, _TWIN_STRENGTH = 0.2, 0.7


class Comb(NamedTuple):
    score: float
    lines: np.ndarray

    @property
    def pitch(self) -> float:
        return float(self.lines[-1] - self.lines[0]) / (len(self.lines) - 1)


def combs(profile: np.ndarray) -> list[Comb]:
    """The likeliest runs of evenly spaced peaks, the best first. A few lines of a run may be missing."""
    places, strengths = _peaks(profile)
    worths = [strength**0.75 for strength in strengths]
    starts = [start for start, strength in enumerate(strengths) if strength > _WEAKEST_START]
    found: dict[tuple[int, int, int], tuple[float, list[int], list[float]]] = {}
    for pitch in _pitches(places, strengths):
        used: set[int] = set()
        for start in starts:
            if places[start] + _SHORTEST_COMB * pitch >= places[-1]:
                break
            if start not in used:
                peaks, numbers, lines = _chain(places, strengths, start, pitch)
                used.update(peaks)
                if (cells := numbers[-1]) >= 3 and len(peaks) > cells / 2:
                    score = sum([worths[peak] for peak in peaks]) - _LINE_COST * (cells + 1)
                    found[start, peaks[-1], cells] = score, numbers, lines
    best = sorted(found.values(), key=lambda scored: -scored[0])[:10]
    return [Comb(score, np.interp(np.arange(numbers[-1] + 1), numbers, lines)) for score, numbers, lines in best]


def _peaks(profile: np.ndarray) -> tuple[list[float], list[float]]:
    row = profile.astype(np.float32)[None]
    sharp = cv2.morphologyEx(row, cv2.MORPH_TOPHAT, block(17, 1))
    smooth = cv2.GaussianBlur(sharp, (7, 1), 1.2, borderType=cv2.BORDER_CONSTANT)
    crests = np.flatnonzero((smooth == cv2.dilate(smooth, block(9, 1))) & (smooth > 0))
    near = crests[:, None] + np.arange(-4, 5)
    inks = np.concatenate([_BLANK, sharp[0], _BLANK])[near + 4].astype(float)
    heights = inks.max(axis=1)
    middles = (near * inks**2).sum(axis=1) / np.maximum((inks**2).sum(axis=1), 1) + 0.5
    strongest = max(float(sharp.max()), 1.0)
    places: list[float] = []
    strengths: list[float] = []
    for crest, height, middle in zip(crests.tolist(), heights.tolist(), middles.tolist()):
        if height / strongest > _WEAKEST_PEAK and height > _PEAK_INK and (not places or crest - places[-1] > _PEAK_GAP):
            places.append(middle)
            strengths.append(height / strongest)
    return places, strengths


def _pitches(places: list[float], strengths: list[float]) -> list[float]:
    strong = [place for place, strength in zip(places, strengths) if strength > _STRONG_PEAK]
    gaps = [later - place for place, later in pairwise(places)]
    gaps += [(later - place) / cells for place, later in pairwise(strong) for cells in (1, 2, 3)]
    gaps += [later - place for place, later in zip(places, places[2:])]
    gaps += [(strong[-1] - strong[0]) / cells for cells in range(3, 13) if strong]
    groups: list[list[float]] = []
    for gap in sorted(gap for gap in gaps if gap >= SMALLEST_PITCH):
        if groups and gap < _SAME_PITCH * groups[-1][0]:
            groups[-1].append(gap)
        else:
            groups.append([gap])
    return [float(group[len(group) // 2]) for group in groups if _SHORTEST_COMB * group[0] < places[-1] - places[0]]


def _chain(
    places: list[float], strengths: list[float], start: int, pitch: float
) -> tuple[list[int], list[int], list[float]]:
    """The peaks of the comb from `start` on, with the numbers and the places of their lines."""
    place, step, count = places[start], 1, len(places)
    peaks, numbers, lines = [start], [0], [place]
    tolerance, twin_gap = _TOLERANCE * pitch + 1, _TWIN_GAP * pitch
    while step <= _MOST_MISSING + 1 and (expected := place + step * pitch) - tolerance < places[-1]:
        best = bisect_left(places, expected - tolerance)
        if places[best] >= expected + tolerance:
            step += 1
            continue
        if best + 1 < count and places[best + 1] < expected + tolerance:
            rivals = range(best, bisect_left(places, expected + tolerance))
            best = max(rivals, key=lambda i: strengths[i] - 0.3 * abs(places[i] - expected) / tolerance)
        place = own = places[best]
        # A very thick or doubled line has two peaks.
        for twin in (best - 1, best + 1):
            if (
                0 <= twin < count
                and -twin_gap < places[twin] - own < twin_gap
                and strengths[twin] > _TWIN_STRENGTH * strengths[best]
            ):
                place += (places[twin] - own) / 2
        peaks.append(best)
        numbers.append(numbers[-1] + step)
        lines.append(place)
        step = 1
    return peaks, numbers, lines
