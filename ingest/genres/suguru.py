"""Suguru: regions and givens."""

from ingest.genre import Genre
from ingest.layers.numbers import Numbers
from ingest.layers.regions import Regions
from ingest.statements import statements_of
from ingest.statements.numbers import NUMBERED_REGIONS
from ingest.variants import no_touch
from solvers.genres.suguru import Suguru

GENRE = Genre(
    Suguru,
    ("Suguru", "Capsules", "Tectonic", "Kemaru", "Number Blocks"),
    rules=(*NUMBERED_REGIONS, *statements_of(no_touch.VARIANT.rules)),
    layers=(Regions("regions", gaps=True), Numbers("givens")),
)
