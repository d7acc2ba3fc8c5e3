"""Genres whose clues list the runs of each row and column."""

from collections.abc import Sequence

from samples.drawing.figure import Figure
from samples.drawing.lattice import lattice, rule
from samples.drawing.numbers import beside
from samples.drawing.solutions import shade, snake_body
from samples.genres import genre
from samples.genres.tapa import WALL
from samples.keys.lines import MarkedLines
from samples.keys.spelling import SHADING, two_states
from samples.printing.canvas import Pen
from solvers.genres.cross_the_streams import CrossTheStreams
from solvers.genres.nonogram import Nonogram
from solvers.genres.snaky_loop_nonogram import SnakyLoopNonogram

_RUNS = (
    "The clues left of a row or above a column give, in order, the lengths of its runs of {} cells. "
    "Two runs have at least one {} cell between them."
)
_SHADED_RUNS = _RUNS.format("shaded", "unshaded")


def _band(figure: Figure, side: str, clues: Sequence[Sequence[object] | None]) -> None:
    style = figure.style
    ruling = style.pick("run_ruling", "none", "none", "none", "lanes", "boxes")
    lists = [() if clue is None else clue or (0,) for clue in clues]
    # Numbers of two digits need a whole cell, or neighbours would run together.
    crowded = side == "left" and any(len(str(run)) > 1 for runs in lists for run in runs)
    step = 1 if ruling == "boxes" or crowded else style.between("run_step", 0.85, 0.78, 1)
    type_ = figure.type(min(figure.clue_height, 0.46))
    asterisk = type_._replace(size=type_.size * style.pick("asterisk_scale", 1.3, 1, 1.15))
    for line, runs in enumerate(lists):
        for place, run in enumerate(reversed(runs)):
            at = beside(figure, side, line, 0.5 + place * step)
            figure.write(at, run, asterisk if run == "*" else type_, room=0.64)

    depth = max(map(len, lists))
    if ruling != "none" and depth:
        far = 1 + (depth - 1) * step
        lanes = [(beside(figure, side, line, 0), beside(figure, side, line, far)) for line in _edges(len(lists))]
        figure.lines.lines(lanes, figure.thin)
    if ruling == "boxes":
        ends = (-0.5, len(lists) - 0.5)
        figure.lines.lines(([beside(figure, side, end, i + 1) for end in ends] for i in range(depth)), figure.thin)


def _edges(lines: int) -> list[float]:
    return [line - 0.5 for line in range(lines + 1)]


def _grid_and_runs(figure: Figure, puzzle: Nonogram | CrossTheStreams | SnakyLoopNonogram, *, fives: bool) -> None:
    _band(figure, "left", puzzle.rows)
    _band(figure, "top", puzzle.columns)
    lattice(figure)
    if fives and figure.style.chance("line_every_five", 0.5, house=True):
        rule(figure, Pen(figure.ink, figure.thick.width * 0.75), every=5)
    # Where the bands are ruled, only the frame tells them from the grid.
    if figure.style.chosen["run_ruling"] != "none":
        figure.lines.rectangle(figure.box, None, figure.thick)


def _shaded_runs(figure: Figure, puzzle: Nonogram | CrossTheStreams) -> None:
    _grid_and_runs(figure, puzzle, fives=True)
    shade(figure)


nonogram = genre(
    Nonogram, "Nonogram", MarkedLines(SHADING, runs_of="shaded cells"), f"Shade some cells of the grid. {_SHADED_RUNS}"
)(_shaded_runs)
cross_the_streams = genre(
    CrossTheStreams,
    "Cross the Streams",
    MarkedLines(SHADING),
    WALL,
    f"{_SHADED_RUNS} A question mark (?) stands for one run of unknown length, and an asterisk (*) for any number of "
    "runs, perhaps none.",
)(_shaded_runs)


@genre(
    SnakyLoopNonogram,
    "Snaky Loop (Nonogram)",
    MarkedLines(two_states("a cell of the loop", "an empty cell")),
    "Find a closed snake: a loop of more than four cells, one cell wide, that moves from cell to cell through their "
    "edges. It never touches itself, not even at a corner.",
    _RUNS.format("empty", "loop"),
)
def snaky_loop_nonogram(figure: Figure, puzzle: SnakyLoopNonogram) -> None:
    _grid_and_runs(figure, puzzle, fives=False)
    snake_body(figure)
