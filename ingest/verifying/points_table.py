"""The table that lists each puzzle's number, title and points, and their total."""

import re
from typing import NamedTuple

from ingest.verifying.proofreading import Proof
from vision.prose import TextLine

_ROW = re.compile(
    r"(?P<number>\d{1,3})[.,)]? (?P<title>.*[^\W\d]{3}.*?)[ .]+(?P<points>\d{1,4})(?: (?:points|pts\.?))?"
)
_TOTAL = re.compile(r"(?i)total(?: points)?\W+(?P<points>\d{1,5})(?: (?:points|pts\.?))?")
_CAPTION = re.compile(r"(?i)(points( table| distribution)?|scores?|scoring)\W*")


class Row(NamedTuple):
    number: str
    title: str
    points: int
    is_sure: bool


class Table(NamedTuple):
    """`is_whole` says that the rows count from 1 without a gap, and that no other figure stands among theirs."""

    page: int
    rows: list[Row]
    total: Row | None
    is_whole: bool


def points_table(proof: Proof) -> Table | None:
    totals = list(filter(None, (_across(line, proof, _TOTAL) for line in proof.lines)))
    caption = next((line for line in proof.lines if _CAPTION.fullmatch(line.text)), None)
    if len(totals) > 1 or not (totals or caption):
        return None
    bottom = totals[0][1][0].box.bottom + 3 * totals[0][1][0].size if totals else proof.pose.height
    found = [row for line in proof.lines if line.box.y < bottom and (row := _across(line, proof, _ROW))]
    rows = [Row(m["number"], m["title"], int(m["points"]), all(map(proof.has_sure_numbers, on))) for m, on in found]
    if not totals:
        return Table(proof.number, rows, None, False) if len(rows) > 1 else None
    total = Row("", "", int(totals[0][0]["points"]), all(map(proof.has_sure_numbers, totals[0][1])))
    taken = [line for _, lines in (*found, *totals) for line in lines]
    top = caption.box.top if caption else min(line.box.top for line in taken) - 2 * taken[0].size
    ends = [lines[-1].box.right for _, lines in (*found, *totals)]
    has_stray = any(
        line not in taken and line.text[-1].isdigit() and any(abs(line.box.right - end) < line.size for end in ends)
        for line in proof.lines
        if top < line.box.y < totals[0][1][0].box.bottom
    )
    counts_up = sorted(int(row.number) for row in rows) == list(range(1, len(rows) + 1))
    return Table(proof.number, rows, total, bool(rows) and counts_up and not has_stray)


def _across(first: TextLine, proof: Proof, pattern: re.Pattern[str]) -> tuple[re.Match[str], list[TextLine]] | None:
    """The match of `first` with the lines to its right, which a table's columns part."""
    if not re.match(r"(?i)\d+([.,)]| \w)|total", first.text) and not first.text.isdigit():
        return None
    level = (line for line in proof.lines if abs(line.box.y - first.box.y) < 0.45 * first.size)
    lines = [first, *sorted((line for line in level if line.box.left > first.box.x), key=lambda line: line.box.left)]
    # A bare figure far from the next text is the points of the column before.
    if first.text.isdigit() and len(lines) > 1 and lines[1].text[0].isdigit():
        return None
    for count in range(1, 4):
        # A title may end in a figure itself.
        goes_on = count < len(lines) and lines[count].text.isdigit() and not lines[count - 1].text.isdigit()
        if not goes_on and (match := pattern.fullmatch(" ".join(line.text for line in lines[:count]))):
            return match, lines[:count]
    return None
