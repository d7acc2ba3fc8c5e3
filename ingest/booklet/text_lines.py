"""What a line of text is, judged by itself and by the lines next to it."""

import re

from vision.text.prose import TextLine

# A word has a vowel beside a consonant. This rules out rows of circles read as O, and rows of cipher letters.
WORD = re.compile(
    r"(?=[A-Za-z]*(?:[a-z]{2}|[A-Z]{4}))[A-Za-z]*(?i:[aeiuy][b-df-hj-np-tv-z]|o[b-df-hj-np-tvwyz])[A-Za-z]*"
)
_LEADER = re.compile(r"[^\W\d].*(\. ?){8}")
_LISTED = re.compile(r"[^\W\d]{2,}|[A-Z]{2,}(,? [A-Z]{2,})*,?")
_ROW = re.compile(r"[A-Z]?\d[\d.+ –-]*[.)]? +[A-Z]\D")

# Two lines of one paragraph: how far their left ends may differ and how far apart they may lie, in font sizes, and the
# share by which their sizes may differ.
_ALIGNED, _LINE_SPACING, _SIMILAR_SIZE = 0.4, 1.6, 0.25
# In font sizes: the range of the distance between two rows of a list, and how far their left ends may differ.
_ROW_FROM, _ROW_TO, _ROW_INDENT = 0.5, 2.2, 1.5


def is_prose(line: TextLine) -> bool:
    words = (found[0] for found in WORD.finditer(line.text))
    return any(len(word) > 2 and not set(word.upper()) <= set("OCQGDU") for word in words)


def is_sentence(line: TextLine) -> bool:
    return len(re.findall(r"\b[a-z]{2,}\b", line.text)) >= 3 and len(line.text.split()) > 3


def follows(line: TextLine, above: TextLine) -> bool:
    """Whether `line` is set as the next line of the same paragraph."""
    is_aligned = abs(above.box.left - line.box.left) < _ALIGNED * above.size
    return (
        is_aligned
        and 0 < line.box.y - above.box.y < _LINE_SPACING * above.size
        and abs(above.size / line.size - 1) < _SIMILAR_SIZE
    )


def continues_prose(line: TextLine, lines: list[TextLine]) -> bool:
    """The last lines of a paragraph may hold no word, only the rest of an example answer."""
    above = (other for other in lines if follows(line, other))
    return any(is_prose(other) or (other.text.endswith(",") and continues_prose(other, lines)) for other in above)


def list_rows(lines: list[TextLine]) -> list[TextLine]:
    """The rows of a list of contents or of points, which look like headings but stand right above each other."""
    rows = [line for line in lines if _LEADER.search(line.text) or (_ROW.match(line.text) and not is_sentence(line))]

    def neighbours(row: TextLine) -> list[TextLine]:
        near = (other for other in rows if _ROW_FROM < abs(other.box.y - row.box.y) / row.size < _ROW_TO)
        alike = (other for other in near if other.bold == row.bold or row.is_ocr)
        return [other for other in alike if abs(other.box.left - row.box.left) < _ROW_INDENT * row.size]

    inner = {row for row in rows if len(neighbours(row)) > 1}
    return [row for row in rows if row in inner or inner.intersection(neighbours(row)) or _LEADER.search(row.text)]


def listed_words(lines: list[TextLine]) -> list[TextLine]:
    """The lines of a crossword's list, which are no headings and no rules: single words in a stack, or in a row."""
    single = [line for line in lines if _LISTED.fullmatch(line.text)]

    def neighbours(word: TextLine) -> list[TextLine]:
        near = (other for other in single if _ROW_FROM < abs(other.box.y - word.box.y) / word.size < _ROW_TO)
        alike = (other for other in near if abs(other.size / word.size - 1) < _SIMILAR_SIZE)
        return [other for other in alike if other.box.shared_width(word.box) > 0]

    inner = {word for word in single if len(neighbours(word)) > 1 or word.text.count(",") > 1}
    found = [word for word in single if word in inner or inner.intersection(neighbours(word))]
    # An example answer goes on from its paragraph, or stands after its label.
    rest = [line for line in lines if line not in found and is_prose(line)]
    answer = [
        w for w in found if any(follows(w, o) or (o.text[-1] == ":" and o.box.shared_height(w.box) > 0) for o in rest)
    ]
    for line in answer:
        answer += [word for word in found if word not in answer and follows(word, line)]
    return [word for word in found if word not in answer]


def opens_round(line: TextLine) -> bool:
    """Whether the line says how long a round takes, as under its title."""
    return re.search(r"(?i)\b\d+ minutes\b", line.text) is not None and not line.text.endswith(".")
