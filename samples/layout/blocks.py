"""Rules beside or above their example, and rows of competition puzzles."""

from collections.abc import Iterator, Sequence

from samples.layout.pages import text_type
from samples.printing.canvas import Box, Canvas
from samples.printing.prose import Paragraph, set_paragraphs
from samples.style import Style

_SMALLEST_CELL = 16
# Capitals of this height are those of 6-point type.
_SMALLEST_TEXT = 4.3
_NARROWEST_COLUMN = 165


def _legible_cell(*diagrams: Canvas) -> float:
    return max(_SMALLEST_CELL, *(_SMALLEST_TEXT / diagram.smallest_text for diagram in diagrams))


def _scaled(diagram: Canvas, cell: float) -> Canvas:
    canvas = Canvas()
    canvas.place(diagram, scale=cell)
    return canvas


def _below(label: Canvas, body: Canvas, x: float, gap: float) -> Canvas:
    """`body` stays where it is, and `label` goes above it."""
    canvas = Canvas()
    canvas.put(label, x, body.extent.top - gap - label.extent.height)
    canvas.place(body)
    return canvas


def _captioned(style: Style, caption: str, body: Canvas, centre: float) -> Canvas:
    label = Canvas()
    label.text((0, 0), caption, text_type(style))
    return _below(label, body, centre - label.extent.width / 2, 10)


def _example_pair(style: Style, puzzle: Canvas, solution: Canvas, cell: float, *, stacked: bool) -> Canvas:
    parts = [_scaled(puzzle, cell), _scaled(solution, cell)]
    captions = style.pick("example_captions", (), (), ("Example", "Solution"), ("Example:", "Solution:"))
    for index, caption in enumerate(captions):
        parts[index] = _captioned(style, caption, parts[index], parts[index].extent.centre[0])
    first, second = parts
    gap = cell * _pair_gap(style)
    pair = Canvas()
    pair.place(first)
    if stacked:
        pair.place(second, 0, first.extent.bottom + gap - second.extent.top)
    else:
        pair.place(second, first.extent.right + gap - second.extent.left)
    return pair


def _pair_gap(style: Style) -> float:
    return style.between("example_gap", 1.1, 1.1, 2.4)


def _example(style: Style, puzzle: Canvas, solution: Canvas, body: Box) -> tuple[Canvas, bool]:
    """The example with its solution, and whether it goes beside the rules."""
    legible = _legible_cell(puzzle, solution)
    wanted = max(legible, style.between("example_cell", 19, 16, 28))
    cells_across = puzzle.extent.width + solution.extent.width + _pair_gap(style)
    narrow = body.width - _NARROWEST_COLUMN - 20
    beside = style.chance("example_beside_rules", 0.6, house=True)
    if beside and narrow / cells_across >= legible:
        return _example_pair(style, puzzle, solution, min(wanted, narrow / cells_across), stacked=False), True
    if body.width / cells_across >= _SMALLEST_CELL:
        return _example_pair(style, puzzle, solution, min(wanted, body.width / cells_across), stacked=False), False
    cell = min(legible, body.width / puzzle.extent.width, 0.3 * body.height / puzzle.extent.height)
    return _example_pair(style, puzzle, solution, cell, stacked=True), puzzle.extent.width * cell <= narrow


def instructions(
    style: Style,
    heading: Canvas,
    paragraphs: Sequence[Paragraph],
    diagrams: tuple[Canvas, Canvas] | None,
    illustration: tuple[str, Canvas] | None,
    body: Box,
) -> Canvas:
    """A section up to its competition puzzles, as one block that no page break splits."""
    pictures, beside = _example(style, *diagrams, body) if diagrams else (Canvas(), False)
    if illustration and diagrams:
        caption, strip = illustration[0], _scaled(illustration[1], _legible_cell(illustration[1]))
        strip = _captioned(style, caption, strip, strip.extent.centre[0])
        pictures = _below(strip, pictures, pictures.extent.centre[0] - strip.extent.width / 2, 20)
    width = body.width - pictures.extent.width - 20 if beside else body.width
    block = Canvas()
    block.place(heading)
    top = heading.extent.bottom + 12
    block.put(
        set_paragraphs(paragraphs, width, text_type(style).size * style.between("leading", 1.3, 1.2, 1.4)), 0, top
    )
    if beside:
        block.put(pictures, body.width - pictures.extent.width, top)
    elif diagrams:
        block.put(pictures, (body.width - pictures.extent.width) / 2, block.extent.bottom + 22)
    return block


def puzzle_rows(style: Style, puzzles: Sequence[tuple[Canvas, Canvas]], body: Box) -> Iterator[Canvas]:
    """Each puzzle is its label and its diagram. As many as fit share a row."""
    row = Canvas()
    for label, diagram in puzzles:
        wanted = max(_legible_cell(diagram), style.between("puzzle_cell", 28, 18, 40))
        cell = min(wanted, body.width / diagram.extent.width, (body.height - 45) / diagram.extent.height)
        scaled = _scaled(diagram, cell)
        over_grid = scaled.extent.left + body.width >= label.extent.width and style.chance("label_over_grid", 0.6, True)
        block = _below(label, scaled, 0 if over_grid else scaled.extent.left, 14)
        if row.operators and row.extent.right + 40 + block.extent.width > body.width:
            yield row
            row = Canvas()
        row.put(block, row.extent.right + 40 if row.operators else 0, 0)
    if row.operators:
        yield row
