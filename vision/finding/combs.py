"""Evenly spaced lines in a one-dimensional profile of ink."""

from bisect import bisect_left
from typing import NamedTuple

import cv2
import numpy as np

from vision.finding.strokes import SMALLEST_PITCH
from vision.geometry import block

_MOST_MISSING = 3


class Comb(NamedTuple):
    score: float
    lines: np.ndarray

    @property
    def pitch(self) -> float:
        return float(self.lines[-1] - self.lines[0]) / (len(self.lines) - 1)


def combs(profile: np.ndarray) -> list[Comb]:
    """The likeliest runs of evenly spaced peaks, the best first. A few lines of a run may be missing."""
    places, strengths = _peaks(profile)
    found: dict[tuple[int, int, int], Comb] = {}
    for pitch in _pitches(places, strengths):
        used: set[int] = set()
        for start in range(len(places) - 2):
            if start not in used:
                chain = _chain(places, strengths, start, pitch)
                used.update(peak for peaks in chain.values() for peak in peaks)
                if (cells := max(chain)) >= 3 and len(chain) > cells / 2:
                    lines = np.interp(range(cells + 1), list(chain), [_middle(places, p) for p in chain.values()])
                    score = sum(strengths[peaks[0]] ** 0.75 for peaks in chain.values()) - 0.12 * (cells + 1)
                    found[start, chain[cells][0], cells] = Comb(score, lines)
    return sorted(found.values(), key=lambda comb: -comb.score)[:10]


def _peaks(profile: np.ndarray) -> tuple[list[float], list[float]]:
    row = profile.astype(np.float32)[None]
    sharp = cv2.morphologyEx(row, cv2.MORPH_TOPHAT, block(17, 1))
    smooth = cv2.GaussianBlur(sharp, (7, 1), 1.2, borderType=cv2.BORDER_CONSTANT)
    crests = np.flatnonzero((smooth == cv2.dilate(smooth, block(9, 1))) & (smooth > 0))
    sharp, strongest = sharp[0], max(float(sharp.max()), 1.0)
    places: list[float] = []
    strengths: list[float] = []
    for crest in crests:
        near = np.arange(max(crest - 4, 0), min(crest + 5, len(sharp)))
        strength = float(sharp[near].max()) / strongest
        if strength > 0.07 and (not places or crest - places[-1] > 3):
            places.append(float(np.average(near, weights=sharp[near] ** 2)) + 0.5)
            strengths.append(strength)
    return places, strengths


def _pitches(places: list[float], strengths: list[float]) -> list[float]:
    strong = [place for place, strength in zip(places, strengths) if strength > 0.4]
    gaps = [*np.diff(places), *np.diff(strong), *(np.diff(strong) / 2), *(np.diff(strong) / 3)]
    gaps += [later - place for place, later in zip(places, places[2:])]
    gaps += [(strong[-1] - strong[0]) / cells for cells in range(3, 13) if strong]
    groups: list[list[float]] = []
    for gap in sorted(gap for gap in gaps if gap >= SMALLEST_PITCH):
        if groups and gap < 1.06 * groups[-1][0]:
            groups[-1].append(gap)
        else:
            groups.append([gap])
    return [group[len(group) // 2] for group in groups]


def _chain(places: list[float], strengths: list[float], start: int, pitch: float) -> dict[int, list[int]]:
    """Which peaks stand for each line, walking on from `start`. A very thick or doubled line has two."""
    chain, line, step = {0: [start]}, 0, 1
    tolerance = 0.12 * pitch + 1
    while step <= _MOST_MISSING + 1:
        expected = _middle(places, chain[line]) + step * pitch
        near = range(bisect_left(places, expected - tolerance), bisect_left(places, expected + tolerance))
        if not near:
            step += 1
            continue
        best = max(near, key=lambda i: strengths[i] - 0.3 * abs(places[i] - expected) / tolerance)
        beside = [i for i in (best - 1, best + 1) if 0 <= i < len(places) and strengths[i] > 0.7 * strengths[best]]
        line, step = line + step, 1
        chain[line] = [best, *(i for i in beside if abs(places[i] - places[best]) < 0.2 * pitch)]
    return chain


def _middle(places: list[float], peaks: list[int]) -> float:
    return sum(places[peak] for peak in peaks) / len(peaks)
