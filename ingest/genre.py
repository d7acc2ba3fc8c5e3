"""How genres and variants are declared: their words, and the layers of its clues."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

from ingest.keys.cells import Cells
from ingest.keys.computing import compute
from ingest.keys.key import Key
from ingest.keys.notation import Answering, Notation, notation_of
from ingest.layers.hexagons import Honeycomb
from ingest.layers.layer import Layer, read_layers
from ingest.layers.nested import Nested
from ingest.layers.reading import Reading
from ingest.statements import Rules, Statement, combined, in_force
from solvers import Puzzle
from solvers.answer import Answer
from solvers.combining import combined_type, field_of
from solvers.families.paired import Paired
from solvers.puzzle import Solution, board_of
from solvers.rule import Rule
from vision.drawing import Drawing, Hint


@dataclass(frozen=True)
class Variant:
    """A rule that joins other genres. Its `titles` are the words that it adds to theirs."""

    rule: type[Rule]
    titles: tuple[str, ...]
    rules: Rules
    layers: tuple[Layer, ...] = ()
    # What becomes of each layer of the base.
    adapt: Callable[[Layer], Layer] | None = None

    @property
    def id(self) -> str:
        return self.rule.variant

    @property
    def summary(self) -> str:
        return " ".join(in_force(combined(self.rules)))


@dataclass(frozen=True)
class Genre:
    """`rules` are its statements, or plain sentences that each count as one."""

    puzzle: type[Puzzle]
    titles: tuple[str, ...]
    rules: Rules
    layers: tuple[Layer, ...]
    answering: Answering = field(default_factory=Answering)
    # A variant's marks can look like its base's, so a variant is never inferred.
    is_variant: bool = False
    variants: tuple[Variant, ...] = ()
    # The genre that it is a variant of.
    parent: Genre | None = None

    @property
    def id(self) -> str:
        return self.puzzle.genre

    @property
    def answer(self) -> Answer:
        return self.puzzle.answer

    @property
    def paired(self) -> bool:
        """Whether the grid is printed twice, side by side."""
        return issubclass(self.puzzle, Paired)

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        return combined(self.rules)

    @property
    def summary(self) -> str:
        return " ".join(in_force(self.statements))

    @property
    def lineage(self) -> tuple[Genre, ...]:
        """Itself and the genres that it is a variant of, the plainest last."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    @cached_property
    def notation(self) -> Notation:
        return notation_of(self.answer, self.answering)

    @cached_property
    def hints(self) -> frozenset[Hint]:
        return frozenset(hint for layer in self.layers for hint in layer.hints)

    @cached_property
    def _honeycomb(self) -> str | None:
        """The path of the field that says where the hexagons are."""
        owners = {"": self.layers} | {f"{field_of(variant.rule)}.": variant.layers for variant in self.variants}
        return next((path + one.field for path in owners for one in owners[path] if isinstance(one, Honeycomb)), None)

    @property
    def hexagonal(self) -> bool:
        return self._honeycomb is not None

    def read(self, reading: Reading) -> Puzzle:
        """Raises `Unreadable` or `InvalidPuzzle`."""
        reading.has_limits = not self.is_variant
        read_layers(self.layers, reading)
        return self.puzzle(**reading.fields)

    def drawing(self, puzzle: Puzzle) -> Drawing:
        """The marks that show the puzzle, from which `read` gives it back."""
        return Drawing(
            tiling="hexagons" if self._honeycomb else "squares",
            size=(puzzle.size.rows, puzzle.size.cols),
            cells=tuple(attrgetter(self._honeycomb)(puzzle).where()) if self._honeycomb else (),
            lines="dots" if self.answer is Answer.FENCE else "solid",
            marks=tuple(mark for layer in self.layers for mark in layer.marks(puzzle)),
            explained=1.0,
        )

    def answer_to(self, key: Key, puzzle: Puzzle, solution: Solution) -> str:
        """Raises `KeyMisfit`."""
        absent = dict(getattr(puzzle, self.answering.absent, ()))
        board = {cell: entry for cell, entry in board_of(puzzle, solution).items() if cell not in absent}
        return compute(key, Cells(self.notation, board, self.drawing(puzzle), puzzle.size))

    def size_of(self, puzzle: Puzzle) -> tuple[int, int]:
        """Rows and columns as people count them: a hexagon takes two columns of its typed grid."""
        rows, cols = puzzle.size
        return rows, (cols + 1) // 2 if self.hexagonal else cols

    def joined(self, variants: Iterable[Variant]) -> Genre:
        """This base with the variants. Raises `InvalidPuzzle` with the reason if one cannot join it."""
        ordered = tuple(sorted({variant.id: variant for variant in variants}.values(), key=lambda variant: variant.id))
        layers = self.layers
        for adapt in filter(None, (variant.adapt for variant in ordered)):
            layers = tuple(map(adapt, layers))
        return replace(
            self,
            puzzle=combined_type(self.puzzle, frozenset(variant.rule for variant in ordered)),
            titles=(f"{self.titles[0]} ({', '.join(variant.titles[0] for variant in ordered)})",),
            rules=combined(self.rules, *(variant.rules for variant in ordered)),
            # A variant's marks lie around and under the base's, so they are claimed first.
            layers=(*(Nested(variant.rule, variant.layers) for variant in ordered if variant.layers), *layers),
            is_variant=True,
            variants=ordered,
            parent=self,
        )

    def variant(self, puzzle: type[Puzzle], titles: tuple[str, ...], rules: Rules, **changes: Any) -> Genre:
        rules = combined(self.rules, rules)
        return replace(self, puzzle=puzzle, titles=titles, rules=rules, is_variant=True, parent=self, **changes)
