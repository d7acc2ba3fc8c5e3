"""Pencilmarks: small digits in cells."""

from ingest.genre import Variant
from ingest.layers.numbers import Candidates
from ingest.statements import remark, rule
from solvers.variants.pencilmarks import Pencilmarks

VARIANT = Variant(
    Pencilmarks,
    ("Pencilmarks", "Pencilmark", "Pencil Marks", "Candidates"),
    rules=(
        rule(
            "A cell with small digits holds one of them.",
            "(+small +number|candidate|pencilmark|pencil) (+one|only|+fill|+contain) [may]",
            "+one +number bank",
            allows="number candidate aside",
        ),
        remark("Cells list their candidates.", "+cell +contain (bank|candidate) [number]"),
        remark("The right digit may be circled instead of written.", "may circle +number [yourself]"),
    ),
    layers=(Candidates("candidates"),),
)
