"""Takes a stroke out of the picture, and spares the print that it runs through."""

import cv2
import numpy as np

from vision.geometry import Box
from vision.pixels import disc

# The darkest tone of ink on which black print still stands out.
GREY = 0.62
# In ink levels (0 to 255): print on grey ink is kept if it is this much darker.
_DARKER_PRINT = 45
# In pixels: up to this half width a black line may look grey, since it covers no pixel wholly.
HAIRLINE = 1.5
# In ink levels: a black line leaves less than this where only broader print is kept.
_GHOST = 100
# The slopes, against the perpendicular, at which print may cross a stroke.
_CROSSINGS = np.linspace(-1.5, 1.5, 7)[:, None]


def erase_grey(ink: np.ndarray, covered: np.ndarray, tone: float, ground: np.ndarray | int = 0) -> None:
    """Where it is `covered`, ink that is not clearly darker than `tone` gives way to the `ground`."""
    is_pale = covered & (ink <= 255 * tone + _DARKER_PRINT)
    np.minimum(ink, np.where(is_pale, ground, 255).astype(np.uint8), out=ink)


def erase_around(ink: np.ndarray, box: Box, covered: np.ndarray) -> None:
    """`covered` has the same rim on all sides of `box`, and may reach beyond the picture."""
    left, top, *_ = whole = box.grown((len(covered) - box.height) / 2)
    part = ink[whole.slices()]
    part *= covered[round(max(-top, 0)) :, round(max(-left, 0)) :][: part.shape[0], : part.shape[1]] == 0


def erase_stroke(ink: np.ndarray, start: complex, end: complex, half_width: float, tone: float) -> None:
    """A straight stroke, given in pixels. Print is kept where it goes on at both sides, or is darker or broader."""
    length, reach = abs(end - start), half_width + 1.5
    heading, margin = (end - start) / length, round(3 * reach) + 1
    (left, right), (top, bottom) = (
        sorted(map(round, pair)) for pair in ((start.real, end.real), (start.imag, end.imag))
    )
    ys, xs = np.mgrid[top - margin : bottom + margin, left - margin : right + margin]
    local = (xs + 0.5 + 1j * (ys + 0.5) - start) / heading
    is_on = (np.abs(local.imag) < reach) & (np.abs(local.real - length / 2) < length / 2 + reach)
    ys, xs, local = ys[is_on], xs[is_on], local[is_on]

    def beside(side: float) -> np.ndarray:
        spots = start + heading * (local + (side - local.imag) * (_CROSSINGS + 1j))
        return ink[spots.imag.astype(int), spots.real.astype(int)]

    through = np.minimum(beside(reach + 1), beside(-reach - 1)).max(axis=0)
    is_print = ink[ys, xs] > (255 * tone + _DARKER_PRINT if tone < GREY and half_width > HAIRLINE else 255)
    if half_width <= HAIRLINE:
        window = ink[top - margin : bottom + margin, left - margin : right + margin]
        broader = cv2.morphologyEx(window, cv2.MORPH_OPEN, disc(5))[is_on]
        through = np.maximum(through, broader * (broader > _GHOST * tone))
    # A slim digit comes through paler than it is.
    is_print |= through > 0.6 * ink[ys, xs]
    ink[ys, xs] = np.where(is_print, ink[ys, xs], through)
