"""What was read, as shapes to lay over the crop. It goes by the puzzle's fields, so it knows no genre."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from ingest.keys.key import Key
from ingest.outputs.placement import Placement, ring
from ingest.outputs.shapes import Drawing, Label, Shape, border_lines, solution_shapes
from ingest.verifying.boards import borders
from solvers import Solution
from solvers.grid import Grid, Size
from solvers.notation import write_clue

_GLYPHS = {"b": "●", "w": "○", "o": "○", "#": "■", "x": "×", "*": "★", "end": "▢", "body": "◆"}
_GLYPHS |= {"left": "↰", "right": "↱", "straight": "↑", "turn": "↔"}
# Small and in a corner, so that the print beneath can be compared with it.
_SIZE, _ASIDE = 0.34, 0.29 + 0.29j


def clue_shapes(placement: Placement, key: Key | None) -> Drawing:
    if placement.puzzle is None:
        return []
    size, drawing = placement.puzzle.size, Drawing()
    for name, field in asdict(placement.puzzle).items():
        if isinstance(field, Grid):
            drawing += _grid(placement, name, field, size)
        elif name.startswith(("rows", "columns", "top", "bottom", "left", "right")):
            drawing += _outside(name, field, size)
        elif name == "thermometers":
            drawing += [Shape("line", tuple(map(placement.centre, cells))) for cells in field]
            drawing += [Shape("outline", ring(placement.centre(cells[0]), [0.2] * 16)) for cells in field]
        elif name == "rectangles":
            drawing += [_rectangle(placement, *sides) for sides in field]
    return drawing + (_markers(placement, key) if key else [])


def writing_shapes(placement: Placement, entries: Solution) -> Drawing:
    """What somebody has written, as it was read."""
    shapes = solution_shapes(placement, entries) if entries else []
    return [Label(one.centre + _ASIDE, one.text, _SIZE) if isinstance(one, Label) else one for one in shapes]


def other_clues(placement: Placement) -> list[str]:
    """The fields that have no place in the grid, such as a star count."""
    fields = asdict(placement.puzzle) if placement.puzzle else {}
    named = {name: fields[name] for name in ("symbols", "stars", "numbers", "pieces") if fields.get(name)}
    return [
        f"{name}: {value if isinstance(value, int) else ', '.join(map(str, value))}"
        for name, value in named.items()
        if not isinstance(value, Grid)
    ]


def _text(clue: object) -> str:
    return _GLYPHS.get(write_clue(clue), write_clue(clue))


def _grid(placement: Placement, name: str, grid: Grid[Any], size: Size) -> Iterator[Shape | Label]:
    if name == "regions":
        yield from border_lines(placement, borders({cell: str(grid[cell]) for cell in size.cells()}))
        return
    for (row, col), clue in grid:
        if grid.size == size:
            aside = {"across": 0.25 - 0.02j, "down": -0.02 + 0.32j, "blocked": -_ASIDE}.get(name, _ASIDE)
            inset = 0.09 * (len(_text(clue)) - 1)
            yield Label(
                placement.centre((row, col)) + (0 if placement.hexagonal else aside - inset), _text(clue), _SIZE
            )
        elif name in ("right", "below"):
            yield Label(
                placement.centre((row, col)) + (0.5 + 0.25j if name == "right" else 0.25 + 0.5j), _text(clue), _SIZE
            )
        else:
            yield Shape("outline", ring(complex(col + 1, row + 1) / 2, [0.22] * 16))


def _outside(name: str, clues: tuple[Any, ...], size: Size) -> Iterator[Label]:
    """Lists stand across from where booklets usually print them, so that both can be read."""
    is_row = name.startswith(("rows", "left", "right"))
    is_near = name in ("top", "left")
    for index, clue in enumerate(clues):
        for step, part in enumerate(clue if isinstance(clue, tuple) else () if clue is None else (clue,)):
            depth = 0.2 + 0.4 * (step + name.endswith("minus"))
            along = index + 0.85
            away = -depth if is_near else depth + (size.cols if is_row else size.rows)
            yield Label(complex(away, along) if is_row else complex(along, away), write_clue(part), _SIZE)


def _rectangle(placement: Placement, top: int, left: int, bottom: int, right: int) -> Shape:
    cells = (top, left), (top, right), (bottom, right), (bottom, left)
    return Shape("outline", tuple(placement.outline(cell)[corner] for corner, cell in enumerate(cells)))


def _markers(placement: Placement, key: Key) -> Drawing:
    drawing: Drawing = [Label(complex(-0.15, placement.centre((row, 0)).imag), "▶", _SIZE) for row in key.rows]
    drawing += [Label(complex(placement.centre((0, col)).real, -0.15), "▼", _SIZE) for col in key.columns]
    drawing += [Shape("outline", ring(placement.centre(cell), [0.42] * 24)) for cell in key.dots]
    return drawing + [Label(placement.centre(cell) + _ASIDE, letter, _SIZE) for letter, cell in key.letters.items()]
