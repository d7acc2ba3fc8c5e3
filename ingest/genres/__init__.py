"""Genres as they are printed. Each module here defines one `GENRE`; there is no list to edit."""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ingest.genre import Genre


@cache
def all_genres() -> dict[str, Genre]:
    genres = [import_module(f"{__name__}.{module.name}").GENRE for module in pkgutil.iter_modules(__path__)]
    return {genre.id: genre for genre in genres}
