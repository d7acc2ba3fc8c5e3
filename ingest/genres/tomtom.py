"""TomTom: cages with a small clue in a corner."""

from ingest.genre import Genre
from ingest.layers.legends import NumberList
from ingest.layers.numbers import CageClues
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.numbers import BOXES_ARE_OUTLINED, COLUMNS, FILL, ROWS
from solvers.genres.tomtom import TomTom

GENRE = Genre(
    TomTom,
    ("TomTom", "KenKen", "Calcudoku", "Mathdoku", "Keen", "KenDoku", "Square Wisdom"),
    rules=(
        FILL,
        ROWS,
        COLUMNS,
        BOXES_ARE_OUTLINED.also(allows="cage"),
        remark("A number may repeat within a region.", "may (repeat|same) region [number outlined]"),
        rule(
            "A region's clue is the sum, difference, product or quotient of its numbers.",
            "sum difference product quotient",
            "operation (+result|+number|region) !sum !product",
            allows="region cage outlined number operation greatest first 4 consecutive iteratively vertex",
        ),
        implied(
            "Subtraction and division start from the largest number.",
            "(difference|minus) quotient greatest [start first more 2 white region number consecutive]",
        ),
        implied(
            "Where no operation is given, any may apply.",
            "operation (may|unknown|not +given|not +tell|+determine) [may atleast]",
            "atleast operation",
            "not symbol (many|4|unknown)",
            allows="number 4 region sum difference product quotient",
        ),
        remark(
            "A result is a whole number.", "operation +result greater 0 [number]", "only operation +given [number not]"
        ),
        implied("A region of one cell holds its clue.", "(region|+number) +single +cell [number] !all"),
    ),
    layers=(Regions("regions"), NumberList("numbers"), CageClues("clues")),
)
