"""Rail Pool (complete liar): no listed length occurs in the region, and even the count of lengths is wrong.

┌ ─ ┐
└ ─ ┘    one region, with the number 3
"""

from collections.abc import Mapping
from typing import ClassVar

from solvers.genres.rail_pool import Lengths, RailPool
from solvers.model import FALSE, TRUE, UNBOUNDED, Lit, Model


class RailPoolCompleteLiar(RailPool, frozen=True):
    genre: ClassVar[str] = "rail-pool-complete-liar"

    def restrict(self, model: Model, clue: Lengths, occurs: Mapping[int, Lit]) -> None:
        model.implies(TRUE, [~occurs.get(length, FALSE) for length in clue if length != "?"])
        terms, fewer = [(literal, 1) for literal in occurs.values()], model.flag()
        model.linear(terms, 0, len(clue) - 1, when=fewer)
        model.linear(terms, len(clue) + 1, UNBOUNDED, when=~fewer)

    def broken_rule(self, clue: Lengths, lengths: set[int]) -> str | None:
        if not lengths.isdisjoint(clue):
            return "no stretch has a length that its region lists"
        return "a region lies about its count of lengths" if len(lengths) == len(clue) else None
