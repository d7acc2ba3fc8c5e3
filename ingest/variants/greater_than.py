"""Greater Than: chevrons on edges."""

from ingest.genre import Variant
from ingest.layers.on_lines import Inequalities
from ingest.statements import rule
from ingest.statements.marks import PAIR
from solvers.variants.greater_than import GreaterThan

SIGNS = rule(
    "An inequality sign between two cells points at the smaller number.",
    "(inequality|< >) +symbol",
    "(+symbol|arrow|inequality) point (less|least)",
    "+symbol (greater less|less greater|greatest least|least greatest)",
    "greater +than +symbol [greatest least]",
    "+symbol +which (greater|less) !point",
    "(+symbol|inequality) open (greater|greatest)",
    "inequality",
    allows=f"{PAIR} inequality arrow greater less < > relation order",
)

VARIANT = Variant(GreaterThan, ("Greater Than", "Inequality", "Comparison"), rules=(SIGNS,), layers=Inequalities())
