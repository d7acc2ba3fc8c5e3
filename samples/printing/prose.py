"""Paragraphs, broken into lines."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from samples.printing.canvas import Canvas, Type

Paragraph = Sequence[tuple[str, Type]]


def set_paragraphs(paragraphs: Iterable[Paragraph], width: float, leading: float) -> Canvas:
    """A column of ragged-right text. A paragraph is a list of stretches, each in its own type."""
    column = Canvas()
    baseline = 0.0
    for paragraph in paragraphs:
        for line in _break_lines(paragraph, width):
            baseline += leading
            x = 0.0
            for type_, words in groupby(line, key=lambda word: word[1]):
                text = " ".join(word for word, _ in words)
                column.text((x, baseline), text, type_)
                x += type_.width(text + " ")
        baseline += leading * 0.45
    return column


def _break_lines(paragraph: Paragraph, width: float) -> list[list[tuple[str, Type]]]:
    lines: list[list[tuple[str, Type]]] = [[]]
    x = 0.0
    for text, type_ in paragraph:
        for word in text.split():
            if x and x + type_.width(word) > width:
                lines.append([])
                x = 0.0
            lines[-1].append((word, type_))
            x += type_.width(word + " ")
    return lines
