"""Kakuro and its split clue cells."""

from samples.drawing.figure import Figure
from samples.drawing.lattice import rule
from samples.drawing.solutions import write_entries
from samples.drawing.symbols import offset
from samples.genres import genre
from samples.keys.dots import DottedCells
from samples.keys.spelling import Spelling
from samples.printing.canvas import BLACK, WHITE, Pen, grey
from solvers.genres.kakuro import Kakuro

# The colour of a blocked cell, of a half that holds a sum, and of the sum and the diagonal.
_LOOKS = {
    "two greys": (grey(0.36), grey(0.74), BLACK),
    "black": (BLACK, BLACK, WHITE),
    "pale": (grey(0.83), grey(0.83), BLACK),
    "white halves": (grey(0.15), WHITE, BLACK),
}


@genre(
    Kakuro,
    "Kakuro",
    DottedCells("the digit in each dotted cell", spelling=Spelling()),
    "Write a digit from 1 to 9 in every white cell. A clue above a diagonal is the sum of the run of white cells to "
    "its right, and a clue below a diagonal is the sum of the run beneath it. No digit repeats within a run.",
)
def kakuro(figure: Figure, puzzle: Kakuro) -> None:
    look = figure.style.pick("kakuro_look", *_LOOKS)
    block, half, ink = _LOOKS[look]
    figure.fill(puzzle.blocked.where(), block)
    rule(figure, figure.thin._replace(colour=grey(0.5) if look == "black" else figure.ink))
    figure.lines.rectangle(figure.box, None, figure.thick)
    type_ = figure.type(figure.style.between("sum_height", 0.25, 0.22, 0.27), ink)
    all_split = look == "pale" and figure.style.chance("split_every_block", 0.5)
    for cell in puzzle.blocked.where():
        at = figure.centre(cell)
        sums = [(total, way) for total, way in ((puzzle.across[cell], 1), (puzzle.down[cell], -1)) if total is not None]
        for total, way in sums:
            figure.ground.polygon(offset(at, ((-1, -1), (way, -way), (1, 1)), 0.5), half)
            figure.write((at[0] + 0.21 * way, at[1] - 0.23 * way), total, type_, room=0.4)
        if sums or all_split:
            figure.lines.line(offset(at, ((-1, -1), (1, 1)), 0.485), Pen(ink, max(figure.thin.width, 0.025)))
    write_entries(figure)
