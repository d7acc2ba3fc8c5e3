"""The ink in and around one grid, measured kind by kind. What is found is erased before the next kind is sought."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from vision.drawing import Hint
from vision.geometry import Box
from vision.ink.arrows import take_arrows
from vision.ink.backdrops import Backdrop, take_plates, take_rings, take_shapes
from vision.ink.banks import Figure
from vision.ink.cells import Content, read_cells
from vision.ink.circles import dots_on_lines, erase_dots, ovals_on_vertices
from vision.ink.corner_clues import take_corner_clues
from vision.ink.covers import without_covers
from vision.ink.erasing import HAIRLINE
from vision.ink.flat import Cell, Flat
from vision.ink.halves import Halves, erase_band_diagonals, find_crossed, find_halves
from vision.ink.insets import Side, erase_hatching, erase_insets, find_hatched, find_insets
from vision.ink.margins import Margin, around_frame, read_margin
from vision.ink.nodes import take_nodes, vertex_circles
from vision.ink.on_lines import Block, glyphs_in_dots, take_blocks, take_glyphs_on_lines, without_broken_lines
from vision.ink.ruling import Ruling
from vision.ink.shapes import Circle, Glyph
from vision.ink.slants import Slant, erase_slants, find_slants
from vision.ink.strands import Strand, erase_strands, find_strands
from vision.ink.supplies import find_banks, find_lists
from vision.ink.thin_arrows import take_one_ways, take_side_arrows, take_spokes
from vision.ink.witnesses import Character, hear_lookalikes, hear_text_layer
from vision.ink.word_lists import Written

# Beside cages, a glyph on a line needs this probability, as their corners meet at the vertices and look like signs.
_SURE_AMONG_CAGES = 0.9
# Fills (0 to 1) that differ by more than this are different tints.
_OTHER_TINT = 0.08
# In pixels: how far the ink of a piece or a word fades out.
_SOFT_RIM = 5
# These hints change how marks are framed or named, but not what is found on the lines and across the cells.
_OF_MARKS_ALONE: frozenset[Hint] = frozenset(
    {"legend", "far", "bands", "ring", "copies", "boxes", "ragged", "words", "bank"}
)

T = TypeVar("T")
# What has been measured in one picture, by all that it depends on.
Measured = dict[Hashable, Any]


class Spanning(NamedTuple):
    """What spans cells or lies on their lines, and the ink that remains for the cells."""

    hatched: list[Cell]
    dots: list[Circle]
    blocks: list[Block]
    halves: dict[Cell, Halves]
    insets: dict[Side, range]
    strands: list[Strand]
    on_lines: list[list[Glyph]]
    rest: np.ndarray
    slants: list[Slant]
    backdrops: list[Backdrop]
    corner_clues: list[list[Glyph]]

    @property
    def covers(self) -> list[Box]:
        """Where marks hide the lines."""
        words = [Box.union(glyph.box for glyph in glyphs) for glyphs in self.on_lines]
        return [*(mark.box for mark in (*self.dots, *self.blocks)), *words]


@dataclass(frozen=True, eq=False)
class Diagram:
    """`characters` come from a PDF's text layer, and `neighbours` are the page's other grids, all placed in cells."""

    flat: Flat
    hints: frozenset[Hint] = frozenset()
    characters: Sequence[Character] = ()
    neighbours: Sequence[Box] = ()
    is_hexagonal: bool = False
    # Diagrams of one picture with different hints may share this.
    measured: Measured | None = None

    def once(self, measure: Callable[[], T], *inputs: Hashable | np.ndarray) -> T:
        """What `measure` gives, unless it has run on the same frame and `inputs` already."""
        if self.measured is None:
            return measure()
        flat = self.flat
        key = flat.pixels(flat.frame), *(one.tobytes() if isinstance(one, np.ndarray) else one for one in inputs)
        if key not in self.measured:
            self.measured[key] = measure()
        return cast(T, self.measured[key])

    @cached_property
    def _uncovered(self) -> tuple[Flat, list[Backdrop]]:
        return without_covers(self.flat, self.hints)

    @cached_property
    def ruling(self) -> Ruling:
        return self.once(lambda: Ruling.of(self._uncovered[0]), "ruling", *self._uncovered[1])

    def _seeks(self, hint: Hint) -> bool:
        return hint in self.hints or not self._is_noisy

    @property
    def _is_noisy(self) -> bool:
        """Whether only what is expected is sought: creases, blots, waves and crowded digits look like other marks."""
        return bool(self.flat.grain) or bool(self.hints & {"candidates", "quarters", "fleet", "wide"})

    @cached_property
    def spanning(self) -> Spanning:
        return self.once(self._find_spanning, "spanning", self.hints - _OF_MARKS_ALONE)

    def _find_spanning(self) -> Spanning:
        (flat, covers), fills = self._uncovered, self.ruling.fills
        ink = flat.ink.copy()
        if "vertices" in self.hints:
            # So little of the lines shows among these circles that nothing else is sought on them.
            erase_dots(flat, ink, dots := vertex_circles(flat))
            on_lines = glyphs_in_dots(flat, dots)
            self._confirm([glyph for word in on_lines for glyph in word])
            return Spanning([], dots, [], {}, {}, [], on_lines, ink, [], [], [])
        backdrops = covers + (take_shapes(flat, ink, fills) if "backdrops" in self.hints else [])
        backdrops += take_arrows(flat, ink, fills) if "arrows" in self.hints else []
        if "pointing" in self.hints:
            backdrops += take_side_arrows(flat, ink, self.ruling) or take_arrows(flat, ink, fills)
        backdrops += take_spokes(flat, ink, self.ruling) if "spokes" in self.hints else []
        backdrops += take_one_ways(flat, ink, self.ruling) if "one-ways" in self.hints else []
        backdrops += take_plates(flat, ink, fills) if "plates" in self.hints else []
        backdrops += take_nodes(flat, ink, "rim-dots" in self.hints) if "nodes" in self.hints else []
        rings = take_rings(flat, ink, fills, "bulbs" not in self.hints) if "path-rings" in self.hints else []
        seeks_hatching = not (flat.grain or self.hints & {"candidates", "quarters", "fleet", "diagonals"})
        hatched = find_hatched(flat, fills) if seeks_hatching else []
        erase_hatching(flat, ink, fills, hatched)
        # The sides of bars look like the outline of a cage.
        expects_signs = "signs" in self.hints
        blocks = take_blocks(flat, ink) if expects_signs else []
        seeks_cages = "cages" in self.hints or not (self._is_noisy or backdrops)
        insets = find_insets(flat, ink, fills, self.hints) if seeks_cages and "diagonals" not in self.hints else {}
        corner_clues = take_corner_clues(flat, ink, self.ruling, insets)
        erase_insets(flat, ink, fills, insets, "dashes" in self.hints)
        # Diagonal lines that are expected do not halve their cells.
        seeks_halves = self._seeks("diagonals") and ("diagonals" in self.hints or "paths" not in self.hints)
        halves = find_halves(flat, ink, "diagonals" in self.hints) if seeks_halves else {}
        halves = find_crossed(flat, ink) if "quarters" in self.hints else halves
        seeks_lines = bool(self.hints & {"paths", "bulbs"}) or not (self._is_noisy or halves or "arrows" in self.hints)
        # The dashes of a diagonal look like signs on the vertices.
        slants = find_slants(replace(flat, ink=ink)) if seeks_lines and not halves else []
        erase_slants(flat, ink, slants)
        # The rounded outlines of plates leave gaps that look like dots and signs.
        has_plates = "two-bands" in self.hints
        # A dot on a heavy border looks like a square.
        has_no_blocks = self._is_noisy or has_plates or insets or "greys" in self.hints
        # What shows of a dot that has another close by looks like an oblong.
        blocks += [] if expects_signs or has_no_blocks else take_blocks(flat, ink, "dots" in self.hints)
        are_dots_sure = "dots" in self.hints and bool(flat.grain or not has_plates)
        seeks_dots = "dots" in self.hints or not (self._is_noisy or has_plates or "cages" in self.hints)
        dots = (
            dots_on_lines(replace(flat, ink=ink), self.ruling, are_dots_sure, "seams" in self.hints)
            if seeks_dots
            else []
        )
        dots += ovals_on_vertices(flat, ink, dots) if self.hints >= {"dots", "signs"} else []
        on_lines = glyphs_in_dots(flat, dots)
        erase_dots(flat, ink, dots)
        on_lines += take_glyphs_on_lines(flat, ink, blocks) if expects_signs else []
        strands = self._take_strands(ink, halves, rings) if seeks_lines else []
        if not (self._is_noisy or halves or self.hints & {"stones", "tubes"} or has_plates or expects_signs):
            on_lines += [
                word
                for word in self._take_unexpected_words(ink, blocks)
                if not insets or word[0].odds[:-2].max() > _SURE_AMONG_CAGES
                if not _is_crossing(word, fills)
            ]
        self._confirm([glyph for glyphs in (*on_lines, *corner_clues) for glyph in glyphs])
        return Spanning(
            hatched, dots, blocks, halves, insets, strands, on_lines, ink, slants, backdrops + rings, corner_clues
        )

    def _take_unexpected_words(self, ink: np.ndarray, blocks: list[Block]) -> list[list[Glyph]]:
        """Writing on the lines. The arcs of large rings in the cells look like it, so the search goes without them."""
        if not take_glyphs_on_lines(self.flat, ink.copy(), blocks):
            return []
        ringless = ink.copy()
        take_rings(self.flat, ringless, self.ruling.fills, False)
        rest = ringless.copy()
        words = take_glyphs_on_lines(self.flat, rest, blocks)
        np.copyto(ink, rest, where=rest != ringless)
        return words

    def _take_strands(self, ink: np.ndarray, halves: dict[Cell, Halves], rings: list[Backdrop]) -> list[Strand]:
        """What runs from centre to centre. It is erased from `ink`."""
        flat, fills, may_slant = self.flat, self.ruling.fills, "tubes" not in self.hints
        is_broad = bool(self.hints & {"stones", "tubes"})
        strands = find_strands(replace(flat, ink=ink), fills, is_broad, rings, halves, may_slant)
        # Of an outlined thermometer, this may have found only one side, or nothing.
        is_outlined = any(s.is_hollow for s in strands) or all(s.half_width <= HAIRLINE + 0.5 for s in strands)
        if "bulbs" in self.hints and not is_broad and is_outlined:
            strands = find_strands(replace(flat, ink=ink), fills, True, rings, halves, may_slant)
        erase_strands(flat, ink, fills, strands)
        return strands

    @cached_property
    def bare_ruling(self) -> Ruling:
        """The ruling without the strands that cross it, which make its lines look heavy."""
        return Ruling.of(replace(self.flat, ink=self.spanning.rest)) if self.spanning.strands else self.ruling

    @cached_property
    def cells(self) -> dict[Cell, Content]:
        # A blurred digit has a pale halo, so a scan is searched for patches only where rings announce answer dots.
        patches = not self.flat.grain or len(self.margin.rings) > 1
        rest = without_broken_lines(self.flat, self.ruling, self.spanning.rest, self.spanning.covers)

        def read() -> dict[Cell, Content]:
            cells = read_cells(self.flat, rest, self.ruling, self.spanning.halves, patches)
            self._confirm([glyph for content in cells.values() for glyph in content.glyphs])
            self._confirm([content.whole for content in cells.values() if content.whole])
            return cells

        if self.spanning.halves:
            return read()
        return self.once(read, "cells", self.flat.tiles(rest), patches, *self._uncovered[1])

    @cached_property
    def banks(self) -> list[list[Figure]]:
        return find_banks(self.flat, "fleet" in self.hints) if self.hints & {"fleet", "bank"} else []

    @cached_property
    def lists(self) -> list[list[Written]]:
        return find_lists(self.flat) if "words" in self.hints else []

    @cached_property
    def margin(self) -> Margin:
        # Arrows over the frame have been taken already.
        flat = replace(self.flat, ink=self.spanning.rest) if "one-ways" in self.hints else self.flat
        ink = around_frame(flat, self.ruling)
        if "bands" in self.hints:
            erase_band_diagonals(flat, ink)
        erase_dots(self.flat, ink, self.spanning.dots if self.hints & {"seams", "vertices"} else [])
        for box in [one.box for bank in self.banks for one in bank] + [
            one.box for words in self.lists for one in words
        ]:
            ink[box.grown(_SOFT_RIM).slices()] = 0
        return self.once(lambda: self._read_margin(ink), "margin", ink)

    def _read_margin(self, ink: np.ndarray) -> Margin:
        margin = read_margin(self.flat, ink)
        self._confirm([*margin.glyphs, *(glyph for pointer in margin.pointers for glyph in pointer.label)])
        return margin

    def glyphs(self) -> list[Glyph]:
        if self.is_hexagonal:
            return []
        inside = [glyph for content in self.cells.values() for glyph in (*content.glyphs, content.whole) if glyph]
        return [*inside, *(glyph for word in self.spanning.corner_clues for glyph in word), *self.margin.glyphs]

    def framed(self, frame: Box) -> Diagram:
        """The diagram in which only `frame` is the grid, and the other cells are its margin."""
        if frame == self.flat.frame:
            return self
        moved = [Character(text, box.shifted(-frame.left, -frame.top)) for text, box in self.characters]
        others = [box.shifted(-frame.left, -frame.top) for box in self.neighbours]
        return replace(self, flat=self.flat.framed(frame), characters=moved, neighbours=others)

    def _confirm(self, glyphs: Sequence[Glyph]) -> None:
        hear_text_layer(glyphs, self.characters)
        hear_lookalikes(glyphs)


def _is_crossing(word: list[Glyph], fills: np.ndarray) -> bool:
    """Beside a tint, two dashes that cross at a vertex look like a plus sign."""
    x, y = round(word[0].box.x), round(word[0].box.y)
    around = fills[max(y - 1, 0) : y + 1, max(x - 1, 0) : x + 1]
    return word[0].name == "+" and word[0].box.holds(x, y) and bool(np.ptp(around) > _OTHER_TINT)
