"""How each genre is printed. Every function in this package under `@genre` counts, so there is no list to edit."""

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from samples.drawing.figure import Figure
from samples.keys import Recipe
from samples.printing.canvas import Canvas
from samples.style import Style
from solvers.puzzle import Puzzle, Solution

P = TypeVar("P", bound=Puzzle)
# A paragraph that describes a symbol depends on how the style draws it.
Wording = str | Callable[[Style], str]


@dataclass(frozen=True)
class Extras:
    """What only a few genres need."""

    # Another way to write the same solution.
    twin: Callable[[Solution], Solution] | None = None
    # Fixes choices that depend on all the puzzles of a section.
    restyle: Callable[[Style, Sequence[Any]], Style] | None = None
    # A picture that explains the clues, in cells.
    illustration: Callable[[Style], Canvas] | None = None


@dataclass(frozen=True)
class Genre(Generic[P]):
    id: str
    title: str
    recipe: Recipe
    rules: tuple[Wording, ...]
    extras: Extras
    draw: Callable[[Figure, P], None]

    def paragraphs(self, style: Style) -> list[str]:
        return [rule if isinstance(rule, str) else rule(style) for rule in self.rules]


def genre(
    kind: type[P], title: str, recipe: Recipe, *rules: Wording, extras: Extras | None = None
) -> Callable[[Callable[[Figure, P], None]], Genre[P]]:
    """Decorates the function that draws a puzzle of `kind`, and its solution if the figure has one."""
    return lambda draw: Genre(kind.genre, title, recipe, rules, extras or Extras(), draw)


@cache
def genres() -> dict[str, Genre[Any]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    found = {value.id: value for module in modules for value in vars(module).values() if isinstance(value, Genre)}
    return dict(sorted(found.items()))
