"""Addresses that open a puzzle in the puzzle world's editors. They hold its clues, and no text of its booklet."""

from ingest.genres import all_genres
from ingest.links.drawing import drawn
from ingest.links.penpa import penpa_link
from ingest.links.puzzlink import puzzlink_link
from solvers import Puzzle


def links_of(puzzle: Puzzle) -> dict[str, str]:
    genre = all_genres()[puzzle.genre]
    if genre.hexagonal:
        return {}
    links = {"penpa": penpa_link(drawn(puzzle), genre.titles[0], genre.rules), "puzzlink": puzzlink_link(puzzle)}
    return {editor: link for editor, link in links.items() if link}
