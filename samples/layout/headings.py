"""The heading of a section, and the labels of its competition puzzles."""

from collections.abc import Sequence

from samples.layout.pages import text_type
from samples.printing.canvas import WHITE, Box, Canvas, Pen, Type, faded, grey
from samples.style import Style

AUTHOR = "ingest samples"


def _fitted(type_: Type, text: str, room: float) -> Type:
    return type_._replace(size=type_.size * min(1, room / type_.width(text)))


def heading(style: Style, numbers: str, title: str, points: Sequence[int], width: float) -> Canvas:
    """Such as "2-3. Title (variant) [Author] (46, 55 points)"."""
    canvas = Canvas()
    form = style.pick("heading_form", "author", "author", "author", "plain", "points at the margin")
    numbers = numbers.replace("-", style.pick("number_dash", "-", "-", "–")) + style.pick("number_end", ".", ".", ")")
    scores = style.pick("score_separator", ", ", ", ", " + ").join(map(str, points)) + " points"
    colour = style.accent if style.chance("coloured_headings", 0.3) else None
    type_ = text_type(style, style.between("heading_scale", 1.3, 1.15, 1.5), bold=True, colour=colour)
    decoration = style.pick("heading_decoration", "rule above", "rule below", "band", "none")
    left = 6 if decoration == "band" else 0
    if decoration == "band":
        canvas.rectangle(Box(0, -type_.size - 3, width, 8), faded(style.accent, 0.12))
    elif decoration != "none":
        y = -type_.size - 7 if decoration == "rule above" else 7
        canvas.line([(0, y), (width, y)], Pen(grey(0.45), 0.6))

    text, room = f"{numbers} {title}", width - 2 * left
    if form == "points at the margin":
        canvas.text((width - left, 0), scores, type_, align=1)
        room -= type_.width(scores) + 20
    else:
        text += f" [{AUTHOR}] ({scores})" if form == "author" else f" ({scores})"
    canvas.text((left, 0), text, _fitted(type_, text, room))
    return canvas


def puzzle_label(style: Style, number: str, title: str, points: int) -> Canvas:
    canvas, type_ = Canvas(), text_type(style, 1.15, bold=True)
    form = style.pick("puzzle_label", "{0}. ({2} points)", "Puzzle {0} ({2} points)", "{0}. {1} ({2} points)", "badge")
    if form == "badge":
        canvas.rectangle(Box(0, -type_.cap_height - 5, 26, 5), style.ink, radius=4)
        canvas.text((13, 0), number, type_._replace(colour=WHITE), align=0.5)
        canvas.text((33, 0), f"{title} ({points} points)", text_type(style, 1.05))
    else:
        canvas.text((0, 0), form.format(number, title, points), type_)
    return canvas
