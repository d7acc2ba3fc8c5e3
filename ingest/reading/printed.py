"""Reads a printed solution by comparing it with its puzzle. A cell that cannot be read is left out."""

from collections.abc import Callable, Mapping

import cv2
import numpy as np

from ingest.reading.alphabets import DIGITS, ONLY_LETTERS, POLES
from ingest.reading.reading import Alphabet, Reading
from ingest.reading.regions import border_odds, edge_weights, joined
from ingest.reading.text import spell_word, words
from solvers.grid import STEPS, Cell, Size, moved
from vision.diagram import Diagram
from vision.flat import PITCH
from vision.geometry import block, disc
from vision.strands import crossings

# Takes the solution's diagram and the puzzle's.
Reader = Callable[[Diagram, Diagram], Mapping[Cell, str]]
_MIDDLE = slice(PITCH // 2 - 5, PITCH // 2 + 5)
_INNER = slice(8, -8)


def _size(diagram: Diagram) -> Size:
    return Size(diagram.flat.rows, diagram.flat.cols)


def _shading(shaded: np.ndarray) -> dict[Cell, str]:
    return {(r, c): "#" if shaded[r, c] else "." for r, c in np.ndindex(shaded.shape)}


def filled_cells(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    gain = solution.ruling.fills - puzzle.ruling.fills
    return _shading(gain > max(0.08, 0.45 * gain.max())) if gain.max() > 0.1 else added_marks(solution, puzzle)


def added_marks(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    """Cells that were given a symbol or a fill. A thin line from a tent to its tree is less than that."""
    before = puzzle.flat.tiles(cv2.dilate(puzzle.flat.ink, block(7)))[:, :, _INNER, _INNER]
    added = (solution.flat.tiles()[:, :, _INNER, _INNER] > before.astype(int) + 30).mean(axis=(2, 3))
    return _shading(added > max(0.025, 0.3 * added.max()))


def body_cells(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    """A snake, whether its cells are filled or a line runs through them."""
    shaded = (solution.ruling.fills > 0.1) & (np.mean(solution.ruling.fills - puzzle.ruling.fills > 0.1) > 0.1)
    if not shaded.any():
        for first, second in _new_strokes(solution, puzzle):
            shaded[first] = shaded[second] = True
    return _shading(shaded) if shaded.any() else added_marks(solution, puzzle)


def black_circles(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    solid = solution.flat.tiles(cv2.morphologyEx(solution.flat.ink, cv2.MORPH_OPEN, disc(11)))
    return _shading(np.median(solid[:, :, _MIDDLE, _MIDDLE], axis=(2, 3)) > 0.68 * solid.max())


def _new_strokes(solution: Diagram, puzzle: Diagram) -> list[tuple[Cell, Cell]]:
    after, before = (crossings(diagram.flat, puzzle.ruling.fills) for diagram in (solution, puzzle))
    gains = {link: after[link] - before[link] for link in after}
    level = max(0.1, 0.3 * max(gains.values()))
    return [link for link, gain in gains.items() if gain > level]


def drawn_loop(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    links = {frozenset(link) for link in _new_strokes(solution, puzzle)}
    return {
        cell: "".join(side for side, step in STEPS.items() if frozenset((cell, moved(cell, step))) in links) or "."
        for cell in _size(puzzle).cells()
    }


def drawn_regions(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    odds = border_odds(edge_weights(solution))
    numbers = joined(_size(puzzle).cells(), (edge for edge, chance in odds.items() if chance < 0.5))
    return {cell: str(number) for cell, number in numbers.items()}


def inside_of_loop(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    if (solution.ruling.fills - puzzle.ruling.fills).max() > 0.1:
        return filled_cells(solution, puzzle)
    weights = solution.ruling.down.weight.T[:, :-1]
    return _shading(np.cumsum(weights > (weights.max() + np.percentile(weights, 15)) / 2, axis=1) % 2 == 1)


def _written(solution: Diagram, puzzle: Diagram, alphabet: Alphabet[str]) -> dict[Cell, str]:
    """The main word of each cell; "." where there is none."""
    reading, board = Reading(solution), {}
    for cell in _size(puzzle).cells():
        content = reading.cells.get(cell)
        central = [
            g for g in (content.glyphs if content else []) if abs(g.box.y % 1 - 0.55) < 0.2 and g.box.extent > 0.2
        ]
        if content and content.halves is None and (central or content.circle):
            word = max(words(central), key=lambda word: word[0].box.extent, default=[])
            is_clear = bool(word) and all(
                max(reading.odds(glyph, alphabet).values(), default=0) > 0.9 for glyph in word
            )
            if is_clear and (text := spell_word(reading, word, alphabet)):
                board[cell] = text
        else:
            board[cell] = "."
    return board


def written_numbers(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    return {cell: entry for cell, entry in _written(solution, puzzle, DIGITS).items() if entry != "."}


def written_symbols(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    """Digits or letters, where a cell may stay empty or be crossed out."""
    boards = [_written(solution, puzzle, alphabet | {".": ("X", "-")}) for alphabet in (DIGITS, _NOT_X)]
    return max(boards, key=len)


def written_poles(solution: Diagram, puzzle: Diagram) -> dict[Cell, str]:
    return _written(solution, puzzle, POLES)


_NOT_X = {letter: names for letter, names in ONLY_LETTERS.items() if letter != "X"}
