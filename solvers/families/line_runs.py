"""Puzzles whose only clues are lists of blocks beside the rows and above the columns."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import ClassVar

from solvers.grid import Cell, Size
from solvers.puzzle import MAX_SIDE, Puzzle, RunClue, Runs, Violation, require


class LineRuns(Puzzle, frozen=True):
    blanks: ClassVar = {"rows": None, "columns": None}

    rows: Runs
    columns: Runs

    @property
    def size(self) -> Size:
        return Size(len(self.rows), len(self.columns))

    def validate(self) -> None:
        for name, clues in (("row", self.rows), ("column", self.columns)):
            for number, clue in enumerate(clues, 1):
                require(len(clue or ()) <= MAX_SIDE, f"the clue of {name} {number} has more than {MAX_SIDE} entries")

    def check_runs(self, cells: Collection[Cell]) -> Iterator[Violation]:
        for line, clue in zip(self.size.lines(), self.rows + self.columns):
            blocks = [len(list(block)) for inside, block in groupby(cell in cells for cell in line) if inside]
            if clue is not None and not _matches(clue, blocks):
                yield Violation("a clue lists the blocks of its line", tuple(line))


def _matches(clue: RunClue, blocks: list[int]) -> bool:
    explained = {0}
    for entry in clue:
        if entry == "*" and explained:
            explained = set(range(min(explained), len(blocks) + 1))
        elif entry != 0:
            explained = {done + 1 for done in explained if done < len(blocks) and entry in ("?", blocks[done])}
    return len(blocks) in explained
