"""The contract that every variant fulfils."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from solvers.answer import Answer
from solvers.grid import Cell, Size
from solvers.model import Model, Unknowns
from solvers.puzzle import Board, Puzzle, Violation
from solvers.topology import Hexagons, Torus, WrappingRegions


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """A variant is a subclass: its fields are its own clues, and its methods state its rule twice.

    It is written once, and joins every genre whose kind of answer it `needs`.
    """

    variant: ClassVar[str]
    needs: ClassVar[tuple[Answer, ...]] = (Answer.NUMBERS,)
    # As `Puzzle.blanks`.
    blanks: ClassVar[Mapping[str, object]] = {}
    # Whether a puzzle with fewer clues would be another one, not just a weaker one.
    needs_all_clues: ClassVar[bool] = False
    # A further ancestor of the combination, for a rule that changes the shape of a solution.
    mixin: ClassVar[type[Puzzle] | None] = None
    # As `Puzzle.topologies`.
    topologies: ClassVar[tuple[type[Size], ...]] = ()

    @classmethod
    def objection(cls, base: type[Puzzle]) -> str | None:
        """Why the rule cannot join the genre, if it cannot."""
        if base.answer in cls.needs:
            return None
        return f"it needs an answer of {' or '.join(answer.label for answer in cls.needs)}"

    @classmethod
    def clash(cls, base: type[Puzzle], other: type["Rule"]) -> str | None:
        """Why the rule cannot join the genre together with another, if it cannot."""
        return None

    @classmethod
    def retyped(cls, base: type[Puzzle]) -> Mapping[str, Any]:
        """New types for those of the base's fields that hold more under this rule."""
        return {}

    def shaped(self, size: Size, base: type[Puzzle]) -> Size:
        """The grid that all rules of the puzzle see."""
        return size

    def single_clues(self) -> "Sequence[Rule] | None":
        """The rule once for each clue, if a clue is more than one entry of its `blanks` or one of its shapes."""
        return None

    def validate(self, puzzle: Puzzle) -> None:
        """Raise `InvalidPuzzle` if the clues do not fit the grid."""

    def unboxed(self) -> list[Cell]:
        """The cells that need lie in none of the base's boxes."""
        return []

    def possible_numbers(self, puzzle: Puzzle, numbers: Sequence[int]) -> Mapping[Cell, Collection[int]]:
        """Which of `numbers` the clues leave to some cells at a glance. A base may keep its model to those."""
        return {}

    def encode(self, model: Model, puzzle: Puzzle, unknowns: Unknowns) -> None:
        raise NotImplementedError

    def violations(self, board: Board, puzzle: Puzzle) -> Iterator[Violation]:
        """The board may break the base's rules too, so any cell may be empty."""
        raise NotImplementedError


class GridRule(Rule, frozen=True):
    """A variant that puts one of its `topologies` in the place of the base's `size`."""

    needs: ClassVar = ()

    @classmethod
    def objection(cls, base: type[Puzzle]) -> str | None:
        return "its encoding assumes a flat grid of squares" if cls.topology(base) is Size else None

    @classmethod
    def clash(cls, base: type[Puzzle], other: type[Rule]) -> str | None:
        is_known = cls.topology(base) in (WrappingRegions, *other.topologies) and not issubclass(other, GridRule)
        return None if is_known else "that variant assumes a flat grid of squares"

    @classmethod
    def topology(cls, base: type[Puzzle]) -> type[Size]:
        return next((kind for kind in cls.topologies if kind in base.topologies), Size)

    def encode(self, model: Model, puzzle: Puzzle, unknowns: Unknowns) -> None:
        pass

    def violations(self, board: Board, puzzle: Puzzle) -> Iterator[Violation]:
        return iter(())


class Measure(NamedTuple):
    """A clue with the value that the board has in its place, or `None`. `rule` is the base's wording."""

    rule: str
    cells: tuple[Cell, ...]
    printed: Any
    value: Any


class ClueRule(Rule, frozen=True):
    """A variant that says what the base's `measured` clues mean. Its `encode` relates the `model.meanings`."""

    needs: ClassVar = ()
    topologies: ClassVar = (Hexagons, Torus)

    @classmethod
    def objection(cls, base: type[Puzzle]) -> str | None:
        return None if base.measured else "its encoding cannot give a clue another value"

    @classmethod
    def clash(cls, base: type[Puzzle], other: type[Rule]) -> str | None:
        if issubclass(other, ClueRule):
            return "both change what the clues mean"
        return "it cannot give that variant's clues other values" if other.blanks else None

    def takes_over(self, other: Rule) -> bool:
        """Whether it acts on that variant's clues, and states that rule in its place. The base's then stay plain."""
        return False

    def candidates(self, printed: Any, among: Sequence[Any]) -> Sequence[Any]:
        """The values that the clue may stand for."""
        raise NotImplementedError

    def encode(self, model: Model, puzzle: Puzzle, unknowns: Unknowns) -> None:
        pass

    def violations(self, board: Board, puzzle: Puzzle) -> Iterator[Violation]:
        return iter(())

    def misfits(self, measures: Sequence[Measure], puzzle: Puzzle) -> Iterator[Violation]:
        """Takes the place of the check that each clue equals its measure."""
        raise NotImplementedError
