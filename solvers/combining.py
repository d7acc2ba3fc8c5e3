"""A base with variants, such as `sudoku+killer+thermo`: a subclass of the base with a field for each rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import Any, cast

import msgspec

from solvers.answer import Answer
from solvers.grid import Cell, Size
from solvers.model import Meaning, Model, Unknowns, Values
from solvers.puzzle import Board, Extent, InvalidPuzzle, Puzzle, Violation, cells_at
from solvers.rule import ClueRule, Measure, Rule
from solvers.topology import Hexagons


def field_of(rule: type[Rule]) -> str:
    return rule.variant.replace("-", "_")


def rules_of(puzzle: Puzzle) -> dict[str, Rule]:
    """The puzzle's variants, by their fields."""
    return {name: rule for name in puzzle.__struct_fields__ if isinstance(rule := getattr(puzzle, name), Rule)}


def possible_numbers(puzzle: Puzzle, numbers: Sequence[int], *own: Rule) -> dict[Cell, set[int]]:
    """What the puzzle's variants and its `own` rules together leave to some cells."""
    possible: dict[Cell, set[int]] = {}
    for rule in (*own, *(puzzle._stated_rules() if isinstance(puzzle, Combination) else ())):
        for cell, left in rule.possible_numbers(puzzle, numbers).items():
            possible[cell] = possible[cell].intersection(left) if cell in possible else set(left)
    return possible


class _Measured(Violation):
    """Carries a measure out of the base's `violations`, to the rule that judges them all."""

    measure: Measure


class Combination(Puzzle, frozen=True):
    """Comes before the base among a combination's ancestors, so `super()` is the base."""

    def own_rules(self) -> tuple[Rule, ...]:
        """The variants of a combination that has an id and fields of its own."""
        return ()

    def _rules(self) -> list[Rule]:
        return [*self.own_rules(), *rules_of(self).values()]

    def _clue_rule(self) -> ClueRule | None:
        """The variant that says what the base's clues mean."""
        added = rules_of(self).values()
        rules = (one for one in self._rules() if isinstance(one, ClueRule))
        return next((one for one in rules if not any(map(one.takes_over, added))), None)

    def _stated_rules(self) -> list[Rule]:
        added = rules_of(self).values()
        takers = [one for one in added if isinstance(one, ClueRule)]
        return [*self.own_rules(), *(rule for rule in added if not any(one.takes_over(rule) for one in takers))]

    @property
    def size(self) -> Size:
        size = super().size
        for rule in self._rules():
            size = rule.shaped(size, type(self))
        return size

    def validate(self) -> None:
        super().validate()
        for rule in self._rules():
            rule.validate(self)

    def is_removable(self, field: str, place: Cell | int) -> bool:
        return super().is_removable(field, place) and not any(rule.needs_all_clues for rule in self._rules())

    def layout(self) -> list[list[Cell]]:
        size, rows = self.size, super().layout()
        return [list(filter(size.holds, row)) for row in rows] if isinstance(size, Hexagons) else rows

    def meanings(self, model: Model, among: Sequence[Any], *fields: str) -> list[tuple[Any, Values]]:
        if (rule := self._clue_rule()) is None:
            return super().meanings(model, among, *fields)
        found: list[tuple[Any, Values]] = []
        for where, clue in self.measured_clues(*fields):
            found.append((where, values := model.choice(rule.candidates(clue, among))))
            model.meanings.append(Meaning(cells_at(where), clue, values))
        return found

    def check_clues(
        self, rule: str, measure: Callable[[Any], object], *fields: str, extent: Extent = cells_at
    ) -> Iterator[Violation]:
        if self._clue_rule() is None:
            yield from super().check_clues(rule, measure, *fields, extent=extent)
            return
        for where, clue in self.measured_clues(*fields):
            carrier = _Measured(rule, cells_at(where))
            carrier.measure = Measure(*carrier, clue, measure(where))
            yield carrier

    def encode(self, model: Model) -> Unknowns:
        unknowns = super().encode(model)
        if unknowns.entries_on_demand and any(Answer.NUMBERS in rule.needs for rule in self._stated_rules()):
            unknowns = unknowns._replace(entries=unknowns.entries_on_demand())
        for rule in self._stated_rules():
            rule.encode(model, self, unknowns)
        return unknowns

    def violations(self, board: Board) -> Iterator[Violation]:
        measures = []
        for found in super().violations(board):
            if isinstance(found, _Measured):
                measures.append(found.measure)
            else:
                yield found
        for rule in self._stated_rules():
            yield from rule.violations(board, self)
        if clue_rule := self._clue_rule():
            yield from clue_rule.misfits(measures, self)


@cache
def combined_type(base: type[Puzzle], rules: frozenset[type[Rule]]) -> type[Puzzle]:
    """Raises `InvalidPuzzle` with the reason if a rule cannot join the base."""
    ordered = sorted(rules, key=lambda rule: rule.variant)
    for rule in ordered:
        if objection := base.closed_to_variants or rule.objection(base):
            raise InvalidPuzzle(f"{base.genre} cannot take the variant {rule.variant}: {objection}")
    for rule, other in permutations(ordered, 2):
        if clash := rule.clash(base, other):
            raise InvalidPuzzle(f"{base.genre} cannot take {rule.variant} together with {other.variant}: {clash}")
    fields: list[Any] = [field for rule in ordered for field in rule.retyped(base).items()]
    # A rule without clues may be left out of the JSON.
    fields += [(field_of(rule), rule) if has_clues(rule) else (field_of(rule), rule, rule()) for rule in ordered]
    genre = "+".join([base.genre, *(rule.variant for rule in ordered)])
    name = "".join(kind.__name__ for kind in (base, *ordered))
    mixins: list[type[Puzzle]] = [*(rule.mixin for rule in ordered if rule.mixin), Combination]
    bases = (*(mixin for mixin in mixins if not issubclass(base, mixin)), base)
    kind = msgspec.defstruct(
        name, fields, bases=bases, namespace={"genre": genre}, module=__name__, frozen=True, kw_only=True
    )
    return cast(type[Puzzle], kind)


def has_clues(rule: type[Rule]) -> bool:
    return len(rule.__struct_fields__) > len(rule.__struct_defaults__)
