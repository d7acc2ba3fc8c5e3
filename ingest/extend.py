"""All that a plugin imports. docs/plugins.md describes it."""

from ingest.genre import Genre, Variant
from ingest.layers.blocked import Blackened
from ingest.layers.cells import Circles, Symbols
from ingest.layers.numbers import CageClues, Givens, Numbers
from ingest.layers.outside import LineCounts, SideClues
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from solvers import InvalidPuzzle, Puzzle, Violation
from solvers.answer import Answer
from solvers.checks import areas, broken, shaded_cells
from solvers.checks.filling import numbers_on
from solvers.checks.loops import check_single_loop
from solvers.grid import Grid, Size
from solvers.model import Model, filling, shading
from solvers.rule import Rule
from solvers.rules.connectivity import connected
from solvers.rules.loops import drawing, single_loop
from solvers.rules.regions import borders, division

__all__ = [
    "Answer", "Blackened", "CageClues", "Circles", "Genre", "Givens", "Grid", "InvalidPuzzle", "LineCounts", "Model",
    "Numbers", "Puzzle", "Regions", "Rule", "SideClues", "Size", "Symbols", "Variant", "Violation", "areas", "borders",
    "broken", "check_single_loop", "connected", "division", "drawing", "filling", "implied", "numbers_on", "remark",
    "rule", "shaded_cells", "shading", "single_loop",
]  # fmt: skip
