"""Checks of lines that are drawn through the cells."""

from collections.abc import Collection, Iterator

from solvers.checks import broken
from solvers.grid import STEPS, Cell, moved
from solvers.puzzle import Board, Violation

LOOP_ENTRY = r"\.|(?=.)N?E?S?W?"
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
STRAIGHT = ("NS", "EW")
CROSSING = "NESW"


def closed_loops(board: Board) -> list[list[Cell]]:
    """The cells of each line that closes, in order, the longest first. A line goes straight over a crossing."""
    loops, walked = [], set[Cell]()
    for start, sides in board.items():
        if len(sides) == 2 and start not in walked:
            path, heading = [start], sides[0]
            while OPPOSITE[heading] in (entry := board.get(cell := moved(path[-1], STEPS[heading]), "")):
                if cell == start:
                    loops.append(path)
                if cell == start or len(entry) not in (2, 4):
                    break
                path.append(cell)
                heading = heading if entry == CROSSING else entry.replace(OPPOSITE[heading], "")
            walked.update(path)
    return sorted(loops, key=len, reverse=True)


def check_line(board: Board, crossings: Collection[Cell] = ()) -> Iterator[Violation]:
    drawn = {cell: sides for cell, sides in board.items() if sides != "."}
    odd = [cell for cell, sides in drawn.items() if len(sides) != 2 and not (sides == CROSSING and cell in crossings)]
    yield from broken("the line neither ends, branches nor crosses", odd)
    for cell, sides in drawn.items():
        if any(OPPOSITE[side] not in drawn.get(moved(cell, STEPS[side]), "") for side in sides):
            yield Violation("the line goes on in the next cell", (cell,))


def check_single_loop(board: Board) -> Iterator[Violation]:
    yield from check_line(board)
    loops = closed_loops(board)
    if len(loops) != 1:
        yield Violation("there is one loop", tuple(cell for loop in loops[1:] for cell in loop))


def check_full_loop(board: Board, blocked: Collection[Cell]) -> Iterator[Violation]:
    yield from check_single_loop(board)
    yield from broken("the loop avoids black cells", (cell for cell in blocked if board[cell] != "."))
    yield from broken("the loop visits every white cell", {cell for cell in board if board[cell] == "."} - {*blocked})
