"""Magic Labyrinth: a list of symbols, walls, givens and crosses."""

from ingest.genre import Genre
from ingest.layers.labyrinths import Corridor
from ingest.layers.legends import ListedGivens, SymbolList
from ingest.statements import implied, rule
from ingest.statements.numbers import GAPS_IN_LINES, SPARSE_LATIN
from solvers.genres.magic_labyrinth import MagicLabyrinth

_WAY = "spiral maze labyrinth snail corridor line entrance outside inside centre middle start end towards read"

GENRE = Genre(
    MagicLabyrinth,
    ("Magic Labyrinth", "Magic Snail", "Magic Spiral", "Magic Maze", "Snail"),
    rules=(
        *SPARSE_LATIN,
        GAPS_IN_LINES,
        rule(
            "Along the corridor, the symbols repeat in the order of their list.",
            "(order|repeat) [1 2 3 4 5 n] !row !column",
            allows=f"{_WAY} number letter symbol range order repeat increase encounter loop",
        ),
        implied(
            "The corridor starts at the frame.", "(entrance|start|outside) (centre|middle|end|inside)", allows=_WAY
        ),
    ),
    layers=(Corridor("corridor"), SymbolList("symbols"), ListedGivens("givens", "symbols")),
)
