"""The title and the table of points."""

from collections.abc import Sequence

from samples.layout.headings import AUTHOR
from samples.layout.pages import text_type
from samples.printing.canvas import Canvas
from samples.style import Style


def cover_block(style: Style, title: str, entries: Sequence[tuple[str, str, int]], total: int, width: float) -> Canvas:
    """Each entry is a puzzle's number, title and points."""
    canvas, plain, bold = Canvas(), text_type(style, 1.05), text_type(style, 1.05, bold=True)
    canvas.text((0, 0), title, text_type(style, 2.1, bold=True))
    canvas.text((0, 26), f"Puzzles by {AUTHOR}", plain)
    canvas.text((0, 58), "Points:", bold)
    rows = [(f"{number}.", name, points, plain) for number, name, points in entries] + [("TOTAL:", "", total, bold)]
    columns = 2 if len(rows) > 30 or (len(rows) > 5 and style.chance("two_column_table", 0.6, house=True)) else 1
    per_column = -(-len(rows) // columns)
    column_width = width / 2 - 14
    for index, (number, name, points, type_) in enumerate(rows):
        x, y = index // per_column * (column_width + 28), 78 + index % per_column * plain.size * 1.6
        canvas.text((x, y), number, type_)
        if name:
            canvas.text((x + 26, y), name, type_)
        canvas.text((x + max(column_width, 60 + type_.width(name)), y), str(points), type_, align=1)
    return canvas
