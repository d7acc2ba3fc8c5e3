"""The constraint model that encodings write to, and what they hand back.

Variables are plain integers and constraints are lines of CP-SAT's text format. That is several times quicker than
OR-Tools' modelling objects, and leaves the genres free of any import from it.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple, TypeVar

from solvers.grid import Cell

# A Boolean variable by its index, or `~index` for its negation, as CP-SAT writes them.
Lit = int
Number = int
Truth = Callable[[Lit], bool]
# The values that a clue may stand for, each with its literal. Exactly one holds; a plain clue has only one.
Values = Mapping[Any, Lit]
Key = TypeVar("Key", bound=Hashable)

TRUE: Lit = 0
FALSE: Lit = ~TRUE
UNBOUNDED = 10**15
# CP-SAT needs gigabytes and minutes beyond this, so such a puzzle counts as out of time at once.
MAX_STATEMENTS = 2_000_000
_FLAG = "variables{domain:[0,1]}"


class Unknowns(NamedTuple):
    """What the puzzle asks for. Two solutions differ exactly if one of `decisions` does."""

    decisions: Sequence[Lit]
    board: Callable[[Truth], Mapping[Cell, str]]
    # For variants: each entry that a cell may show, with its literal. A cell in which none holds is empty.
    entries: Mapping[Cell, Mapping[Any, Lit]] = {}
    # For variants: whether a line joins two neighbours, or whether they lie in one region.
    linked: Callable[[Cell, Cell], Lit] | None = None
    # What a solution may have, in the sense of `Puzzle.traits`, if that is not its shaded cells.
    traits: Iterable[tuple[Hashable, Lit]] | None = None
    # For variants: makes the `entries` of an encoding that needs none itself.
    entries_on_demand: Callable[[], Mapping[Cell, Mapping[Any, Lit]]] | None = None

    def shaded(self, cell: Cell) -> Lit:
        return self.entries.get(cell, {}).get("#", FALSE)


class Meaning(NamedTuple):
    """A clue whose value a variant leaves open. `cells` are its cell, or the line of an outside clue."""

    cells: tuple[Cell, ...]
    printed: Any
    values: Values


def constant(value: bool) -> Lit:
    return TRUE if value else FALSE


def shading(shaded: Mapping[Cell, Lit]) -> Unknowns:
    return filling({cell: {"#": literal} for cell, literal in shaded.items()})


def filling(entries: Mapping[Cell, Mapping[Any, Lit]]) -> Unknowns:
    """Each cell shows the entry whose literal holds. Cells without one stay empty."""

    def board(holds: Truth) -> dict[Cell, str]:
        return {cell: str(entry) for cell in entries for entry, literal in entries[cell].items() if holds(literal)}

    return Unknowns([literal for options in entries.values() for literal in options.values()], board, entries)


class Model:
    """`TRUE` and `FALSE` fold away, so whatever an encoding deduces beforehand shrinks the model."""

    def __init__(self, deadline: float = math.inf) -> None:
        self.deadline = deadline
        self.statements = ["variables{domain:[1,1]}"]
        # Rules enforced on demand: each says whether it rejects an assignment, and if so adds what excludes it.
        self.lazy_rules: list[Callable[[Truth], bool]] = []
        # CP-SAT parameters that an encoding wants changed.
        self.tuning: dict[str, object] = {}
        # With a seed the search is random, and so is the first solution that it finds.
        self.seed: int | None = None
        # Gathered while a base is encoded, for the variant that says what its clues mean.
        self.meanings: list[Meaning] = []
        self._variables = 1
        self._next_look_at_clock = 0

    def check_budget(self) -> None:
        if len(self.statements) > MAX_STATEMENTS or time.monotonic() > self.deadline:
            raise TimeoutError

    def _state(self, statement: str) -> None:
        self.statements.append(statement)
        if len(self.statements) > self._next_look_at_clock:
            self._next_look_at_clock = len(self.statements) + 1000
            self.check_budget()

    @contextmanager
    def only_if(self, condition: Lit) -> Iterator[None]:
        """The constraints that are stated within hold only if `condition` does."""
        start = len(self.statements)
        yield
        for index in range(start, len(self.statements)):
            self.statements[index] = self.statements[index].replace(
                "constraints{", f"constraints{{enforcement_literal:{condition} "
            )

    def number(self, low: int, high: int) -> Number:
        self._state(f"variables{{domain:[{low},{high}]}}")
        self._variables += 1
        return self._variables - 1

    def flag(self) -> Lit:
        # The commonest statement by far. The constraints that follow it look at the clock.
        self.statements.append(_FLAG)
        self._variables += 1
        return self._variables - 1

    def flags(self, keys: Iterable[Key], known: Mapping[Key, bool] | None = None) -> dict[Key, Lit]:
        if not known:
            distinct = dict.fromkeys(keys)
            fresh = dict(zip(distinct, count(self._variables)))
            self.statements += [_FLAG] * len(distinct)
            self._variables += len(distinct)
            return fresh
        return {key: constant(known[key]) if key in known else self.flag() for key in keys}

    def require_any(self, literals: Iterable[Lit]) -> None:
        clause = [literal for literal in literals if literal != FALSE]
        if TRUE not in clause:
            self._state(f"constraints{{bool_or{{literals:{clause}}}}}")

    def fix(self, literal: Lit, value: bool) -> None:
        self.require_any([literal if value else ~literal])

    def forbid(self, literals: Iterable[Lit]) -> None:
        """Not all of `literals` hold."""
        self.require_any([~literal for literal in literals])

    def implies(self, condition: Lit, consequences: Iterable[Lit]) -> None:
        needed = [literal for literal in consequences if literal != TRUE]
        if needed and condition != FALSE:
            self._state(f"constraints{{enforcement_literal:{condition} bool_and{{literals:{needed}}}}}")

    def same(self, first: Lit, second: Lit, when: Lit = TRUE) -> None:
        self.require_any([~when, ~first, second])
        self.require_any([~when, first, ~second])

    def at_most_one(self, literals: Iterable[Lit]) -> None:
        options = [literal for literal in literals if literal != FALSE]
        if len(options) > 1:
            self._state(f"constraints{{at_most_one{{literals:{options}}}}}")

    def exactly_one(self, literals: Iterable[Lit]) -> None:
        options = [literal for literal in literals if literal != FALSE]
        if options != [TRUE]:
            self._state(f"constraints{{exactly_one{{literals:{options}}}}}")

    def choice(self, keys: Iterable[Key]) -> dict[Key, Lit]:
        """A literal for each key, of which exactly one holds."""
        options = list(keys)
        if len(options) == 1:
            return {options[0]: TRUE}
        chosen = self.flags(options)
        self.exactly_one(chosen.values())
        return chosen

    def count(self, literals: Iterable[Lit], number: int | Values | None, when: Lit = TRUE) -> None:
        """Exactly `number` of `literals` hold; `None` is a clue that was not given."""
        if when == TRUE and number in (1, {1: TRUE}):
            self.exactly_one(literals)
        elif number is not None:
            self.total(((literal, 1) for literal in literals), number, when)

    def total(self, terms: Iterable[tuple[Lit | Number, int]], number: int | Values, when: Lit = TRUE) -> None:
        """The sum of `terms`, each a variable with its factor, is `number`."""
        if isinstance(number, int):
            self.linear(terms, number, number, when)
        else:
            self.linear([*terms, *((literal, -value) for value, literal in number.items())], 0, 0, when)

    def linear(self, terms: Iterable[tuple[Lit | Number, int]], low: int, high: int, when: Lit = TRUE) -> None:
        """The sum of `terms`, each a variable with its factor, lies between `low` and `high`."""
        factors: dict[int, int] = {}
        offset = 0
        for variable, factor in terms:
            if variable < 0:
                offset, variable, factor = offset + factor, ~variable, -factor
            factors[variable] = factors.get(variable, 0) + factor
        offset += factors.pop(TRUE, 0)
        if not factors:
            self.require_any([~when, constant(low <= offset <= high)])
        elif when != FALSE:
            condition = "" if when == TRUE else f"enforcement_literal:{when} "
            body = f"vars:{list(factors)} coeffs:{list(factors.values())} domain:[{low - offset},{high - offset}]"
            self._state(f"constraints{{{condition}linear{{{body}}}}}")

    def less(self, smaller: Number, larger: Number, when: Lit = TRUE) -> None:
        self.linear([(larger, 1), (smaller, -1)], 1, UNBOUNDED, when)

    def equal(self, first: Number, second: Number, when: Lit = TRUE) -> None:
        self.linear([(first, 1), (second, -1)], 0, 0, when)

    def unequal(self, first: Number, second: Number, when: Lit = TRUE) -> None:
        if when != FALSE:
            body = f"vars:[{first},{second}] coeffs:[1,-1] domain:[{-UNBOUNDED},-1,1,{UNBOUNDED}]"
            self._state(f"constraints{{enforcement_literal:{when} linear{{{body}}}}}")

    def circuit(self, arcs: Iterable[tuple[Hashable, Hashable, Lit]]) -> None:
        """The arcs that hold form at most one cycle, and each node off it has its arc to itself hold."""
        index: dict[Hashable, int] = {}
        tails, heads, literals = [], [], []
        for tail, head, literal in arcs:
            tails.append(index.setdefault(tail, len(index)))
            heads.append(index.setdefault(head, len(index)))
            literals.append(literal)
        if literals:
            self._state(f"constraints{{circuit{{tails:{tails} heads:{heads} literals:{literals}}}}}")

    def any_of(self, literals: Iterable[Lit]) -> Lit:
        options = [literal for literal in literals if literal != FALSE]
        if TRUE in options:
            return TRUE
        if len(options) < 2:
            return options[0] if options else FALSE
        result = self.flag()
        self.require_any([*options, ~result])
        self.implies(~result, [~option for option in options])
        return result

    def all_of(self, literals: Iterable[Lit]) -> Lit:
        return ~self.any_of([~literal for literal in literals])

    def differ(self, first: Lit, second: Lit) -> Lit:
        for known, other in ((first, second), (second, first)):
            if known in (TRUE, FALSE):
                return ~other if known == TRUE else other
        result = self.flag()
        self.same(first, second, when=~result)
        self.same(first, ~second, when=result)
        return result
