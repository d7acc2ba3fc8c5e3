"""Randomly varied drawings of the symbols that puzzles use."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from samples.training.lettering import character, print_font
from samples.training.pen import Pen, Points, circle, rosette, rounded_square, smoothed


def _cross(pen: Pen, arms: Points) -> None:
    width = pen.rng.uniform(0.06, 0.5)
    for arm in np.array(arms, float):
        side = np.array([-arm[1], arm[0]]) / np.hypot(*arm) * width / 2
        if width < 0.3 and pen.rng.random() < 0.5:
            pen.stroke([arm, -arm], width)
        else:
            pen.fill([arm + side, arm - side, -arm - side, -arm + side])


def _asterisk(pen: Pen) -> None:
    width = pen.rng.uniform(0.12, 0.4)
    for tip in rosette([1], pen.rng.choice([5, 6, 6, 8])):
        pen.stroke([(0, 0), tip], width)


def _tree(pen: Pen) -> None:
    between = pen.rng.uniform
    trunk, foot, spread = between(0.05, 0.22), between(0.25, 0.7), between(0.5, 0.95)
    pen.figure([(-trunk, 0), (trunk, 0), (trunk, 1), (-trunk, 1)])
    kind = pen.rng.random()
    if kind < 0.45:
        tiers = pen.rng.randint(1, 4)
        side = [(0.0, -1.0)]
        for tier in range(1, tiers + 1):
            reach, level = spread * (0.35 + 0.65 * tier / tiers), -1 + (foot + 1) * tier / tiers
            side += [(reach, level), (reach * between(0.3, 0.55), level)]
        pen.figure(side + [(-x, y) for x, y in reversed(side)])
    elif kind < 0.55:
        pen.stroke([(0, -1), (0, 1)], 0.15)
        for level in np.linspace(-1, foot - 0.5, pen.rng.randint(2, 5)):
            pen.stroke([(-spread, level + 0.5), (0, level), (spread, level + 0.5)], between(0.08, 0.2))
    else:
        lobes = 1 + between(0, 0.22) * np.abs(np.sin(np.arange(60) * np.pi * pen.rng.randint(4, 9) / 60))
        pen.figure(rosette(list(lobes), 60) * (spread, (foot + 1) / 2.2) + (0, (foot - 1) / 2))


def _arrow(pen: Pen, quarter_turns: int) -> None:
    between = pen.rng.uniform
    kind, head, neck = pen.rng.random(), between(0.5, 1), between(-0.2, 0.5)
    if kind < 0.15:
        width = between(0.08, 0.3)
        pen.stroke([(-1, 0), (0.9, 0)], width)
        pen.stroke([(neck, -head * 0.7), (1, 0), (neck, head * 0.7)], width)
    else:
        shaft, barb = head * between(0.12, 0.7), pen.rng.choice([0, 0, between(0, 0.3)])
        side = [(1, 0), (neck - barb, head), (neck, shaft), (-1, shaft)]
        if kind < 0.4:
            side = [(between(0.4, 1), 0), (-1, head), (-1 + barb * 2, 0)]
        pen.figure(side + [(x, -y) for x, y in reversed(side)])
    pen.ink = np.ascontiguousarray(np.rot90(pen.ink, -quarter_turns))
    if kind >= 0.15 and pen.rng.random() < 0.5:
        font = print_font(pen.rng)
        label = np.hstack([character(font, pen.rng.choice("123456789ABab")) for _ in range(pen.rng.randint(1, 3))])
        scale = between(0.25, 0.45)
        label = cv2.resize(label, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        x, y = [(54, 64), (64, 54), (74, 64), (64, 74)][quarter_turns]
        top, left = y - label.shape[0] // 2, max(0, x - label.shape[1] // 2)
        patch = pen.ink[top : top + label.shape[0], left : left + label.shape[1]]
        patch[:] = cv2.absdiff(patch, label[:, : patch.shape[1]])


def _sign(pen: Pen, turns: tuple[int, ...]) -> None:
    between = pen.rng.uniform
    plate = pen.rng.choice([circle(), circle(), circle(), rounded_square(between(0.05, 0.5)), rosette([1.3], 4)])
    backing = pen.rng.choice(["solid", "solid", "outline", "none" if any(turns) else "outline"])
    if backing == "solid":
        pen.fill(plate)
    elif backing == "outline":
        pen.outline(plate, pen.rng.choice([0, 0, 50]))
    shade = 0 if backing == "solid" else 255
    width, barb, length = between(0.1, 0.3), between(0.22, 0.4), between(0.3, 0.5)
    reach, level, rounded, solid_head = between(0.55, 0.8), between(-0.35, -0.1), pen.rng.random(), pen.rng.random()
    stem = -sum(turns) * between(0, 0.35)
    rise = pen.rng.choice([0, 0, 0, between(0, 0.8)])
    for turn in turns:
        tip = np.array([turn * reach, level - rise * 0.3] if turn else [0, -reach])
        heading = np.array([turn, -rise] if turn else [0, -1]) / (np.hypot(1, rise) if turn else 1)
        base, side = tip - heading * length, np.array([-heading[1], heading[0]]) * barb
        path = [(stem, 0.65), (stem, level + rise * 0.3), base] if turn else [(0, 0.65), base]
        pen.stroke(smoothed(path) if rounded < 0.65 else path, width, shade)
        if solid_head < 0.8:
            pen.fill([tip, base + side, base - side], shade)
        else:
            pen.stroke([base + side, tip, base, tip, base - side], width * 0.7, shade)


def _scribble(pen: Pen) -> None:
    between = pen.rng.uniform
    kind = pen.rng.random()
    if kind < 0.45:
        for _ in range(pen.rng.randint(2, 5)):
            path = [(between(-1, 1), between(-1, 1)) for _ in range(pen.rng.randint(2, 5))]
            pen.stroke(smoothed(path), between(0.04, 0.3))
    elif kind < 0.6:
        for _ in range(pen.rng.randint(3, 25)):
            pen.fill(circle(between(0.04, 0.16), between(-1, 1), between(-1, 1)))
    elif kind < 0.8:
        pen.outline(circle())
        _cross(pen, pen.rng.choice([np.array([(0.7, 0.7), (0.7, -0.7)]), np.eye(2)]))
    else:
        _arrow(pen, 0)
        turn = cv2.getRotationMatrix2D((64, 64), pen.rng.choice([45, 135, 225, 315]), 1)
        pen.ink = cv2.warpAffine(pen.ink, turn, (128, 128))


SYMBOLS: dict[str, Callable[[Pen], None]] = {
    "X": partial(_cross, arms=[(0.9, 0.9), (0.9, -0.9)]),
    "+": partial(_cross, arms=[(1, 0), (0, 1)]),
    "*": _asterisk,
    "O": lambda pen: pen.outline(circle()),
    "disc": lambda pen: pen.fill(circle()),
    "square": lambda pen: pen.fill(rounded_square(pen.rng.uniform(0.01, 0.62))),
    "frame": lambda pen: pen.outline(rounded_square(pen.rng.uniform(0.01, 0.62)), pen.rng.choice([0, 0, 80])),
    "diamond": lambda pen: pen.figure(rosette([1.1, pen.rng.uniform(0.65, 1.1)], 4)),
    "star": lambda pen: pen.figure(rosette([1.1, pen.rng.uniform(0.38, 0.62)], pen.rng.choice([10, 10, 10, 12]))),
    "tree": _tree,
    "arrow-right": partial(_arrow, quarter_turns=0),
    "arrow-down": partial(_arrow, quarter_turns=1),
    "arrow-left": partial(_arrow, quarter_turns=2),
    "arrow-up": partial(_arrow, quarter_turns=3),
    "sign-left": partial(_sign, turns=(-1,)),
    "sign-right": partial(_sign, turns=(1,)),
    "sign-straight": partial(_sign, turns=(0,)),
    "sign-turn": partial(_sign, turns=(-1, 1)),
    "junk": _scribble,
}
