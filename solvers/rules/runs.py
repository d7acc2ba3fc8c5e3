"""Nonogram clues. A clue is a small automaton that reads its line; sets of states are bit masks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from solvers.grid import Cell, Size
from solvers.model import FALSE, TRUE, Lit, Model
from solvers.puzzle import RunClue


class _Automaton:
    """Each state stands for one filled or one empty cell. State 0 is the empty space before the line."""

    def __init__(self, clue: RunClue, length: int) -> None:
        self.successors = [1]
        self.filled = 0
        gap = 0
        for block in clue:
            if block == "*":
                state = self._add(gap, filled=True, repeats=True)
                self.successors[state] |= 1 << gap
            elif block != 0 and len(self.successors) <= 3 * length + 3:
                state = gap
                for _ in range(1 if block == "?" else min(block, length + 1)):
                    state = self._add(state, filled=True, repeats=block == "?")
                gap = self._add(state, filled=False, repeats=True)
        self.last = 1 << gap
        self.empty = (1 << len(self.successors)) - 1 & ~self.filled
        self.predecessors = [0] * len(self.successors)
        for state, following in enumerate(self.successors):
            for successor in _members(following):
                self.predecessors[successor] |= 1 << state

    def _add(self, after: int, filled: bool, repeats: bool) -> int:
        state = len(self.successors)
        self.successors.append(repeats << state)
        self.successors[after] |= 1 << state
        self.filled |= filled << state
        return state

    def viable(self, values: Sequence[bool | None]) -> list[int]:
        """For each cell, the states that lie on some way through the whole line."""
        states, layers = 1, []
        for value in values:
            allowed = -1 if value is None else self.filled if value else self.empty
            states = _step(self.successors, states) & allowed
            layers.append(states)
        states = self.last
        for index in reversed(range(len(layers))):
            states = layers[index] = layers[index] & _step(self.predecessors, states)
        return layers


def runs(model: Model, size: Size, clues: Sequence[RunClue | None]) -> dict[Cell, Lit]:
    """The cells whose blocks match `clues`, one for every row, then for every column."""
    lines = [(line, _Automaton(clue, len(line))) for line, clue in zip(size.lines(), clues) if clue is not None]
    known = _solve_lines(model, lines)
    filled = model.flags(size.cells(), known)
    for line, automaton in lines:
        layers = automaton.viable([known.get(cell) for cell in line])
        _follow(model, automaton, layers, [filled[cell] for cell in line])
    return filled


def _solve_lines(model: Model, lines: Sequence[tuple[list[Cell], _Automaton]]) -> dict[Cell, bool]:
    """What follows from one line at a time. That is all of most published nonograms."""
    known: dict[Cell, bool] = {}
    pending = lines
    while pending:
        model.check_budget()
        changed = set()
        for line, automaton in pending:
            for cell, states in zip(line, automaton.viable([known.get(cell) for cell in line])):
                if cell not in known and not (states & automaton.filled and states & automaton.empty):
                    known[cell] = bool(states & automaton.filled)
                    changed.add(cell)
        pending = [entry for entry in lines if not changed.isdisjoint(entry[0])]
    return known


def _follow(model: Model, automaton: _Automaton, layers: Sequence[int], line: Sequence[Lit]) -> None:
    chosen = [model.choice(_members(states)) for states in layers]
    for index, (layer, literal) in enumerate(zip(chosen, line)):
        if literal not in (TRUE, FALSE):
            for wanted, states in ((literal, automaton.filled), (~literal, automaton.empty)):
                model.implies(~wanted, [~on for on in _among(layer, states)])
                model.require_any([~wanted, *_among(layer, states)])
        for other, links in ((index - 1, automaton.predecessors), (index + 1, automaton.successors)):
            if 0 <= other < len(line):
                for state, on in layer.items():
                    model.require_any([~on, *_among(chosen[other], links[state])])


def _among(layer: Mapping[int, Lit], states: int) -> list[Lit]:
    return [literal for state, literal in layer.items() if states >> state & 1]


def _step(links: Sequence[int], states: int) -> int:
    return reduce(or_, (links[state] for state in _members(states)), 0)


def _members(states: int) -> Iterator[int]:
    while states:
        lowest = states & -states
        yield lowest.bit_length() - 1
        states ^= lowest
