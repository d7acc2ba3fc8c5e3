"""Arrow: arrows that start in circles."""

from ingest.genre import Variant
from ingest.layers.paths import Lines
from ingest.statements import remark, rule
from ingest.statements.shapes import MAY_REPEAT_ON_LINES
from solvers.variants.arrow import Arrow

VARIANT = Variant(
    Arrow,
    ("Arrow", "Arrows"),
    rules=(
        rule(
            "A circle holds the sum of the numbers along its arrow.",
            "circle sum arrow [touch visit line attached connected start body]",
        ),
        MAY_REPEAT_ON_LINES,
        remark("Some arrows are drawn.", "arrow (+some|+given) !sum"),
    ),
    layers=(Lines("lines", rings=1),),
)
