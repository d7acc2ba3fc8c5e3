"""The CP-SAT model that encodings write to, and what they hand back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

from solvers.grid import Cell
from solvers.puzzle import Board

# A Boolean variable or its negation. OR-Tools' own types for the two do not share their arithmetic.
Lit = Any
Truth = Callable[[Lit], bool]


class Unknowns(NamedTuple):
    """What the puzzle asks for. Two solutions differ exactly if one of `decisions` does."""

    decisions: Sequence[Lit]
    board: Callable[[Truth], Board]


class Model(cp_model.CpModel):
    def __init__(self) -> None:
        super().__init__()
        self.true: Lit = self.flag()
        self.false: Lit = ~self.true
        self.add_bool_or([self.true])
        # CP-SAT parameters that an encoding wants changed.
        self.tuning: dict[str, object] = {}

    def flag(self) -> Lit:
        return self.new_bool_var("")

    def flags(self, keys: Iterable[Any]) -> dict[Any, Lit]:
        return {key: self.flag() for key in keys}

    def fix(self, literal: Lit, value: bool) -> None:
        self.add_bool_or([literal if value else ~literal])

    def forbid(self, literals: Iterable[Lit]) -> None:
        """Not all of `literals` hold."""
        self.add_bool_or([~literal for literal in literals])

    def count(self, literals: Iterable[Lit], number: int | None) -> None:
        """Exactly `number` of `literals` hold; `None` is a clue that was not given."""
        if number is not None:
            self.add(cp_model.LinearExpr.sum(list(literals)) == number)

    def any_of(self, literals: Iterable[Lit]) -> Lit:
        options = list(literals)
        if len(options) < 2:
            return options[0] if options else self.false
        result = self.flag()
        self.add_bool_or([*options, ~result])
        self.add_bool_and([~option for option in options]).only_enforce_if(~result)
        return result

    def all_of(self, literals: Iterable[Lit]) -> Lit:
        return ~self.any_of(~literal for literal in literals)

    def differ(self, first: Lit, second: Lit) -> Lit:
        result = self.flag()
        for clause in ((first, second, ~result), (~first, ~second, ~result)):
            self.add_bool_or(clause)
        for clause in ((~first, second, result), (first, ~second, result)):
            self.add_bool_or(clause)
        return result

    def shading(self, shaded: Mapping[Cell, Lit]) -> Unknowns:
        return self.filling({cell: {"#": literal} for cell, literal in shaded.items()})

    def filling(self, entries: Mapping[Cell, Mapping[Any, Lit]]) -> Unknowns:
        """Each cell shows the entry whose literal holds. Cells without one stay empty."""

        def board(holds: Truth) -> Board:
            return {cell: str(entry) for cell in entries for entry, literal in entries[cell].items() if holds(literal)}

        return Unknowns([literal for options in entries.values() for literal in options.values()], board)
