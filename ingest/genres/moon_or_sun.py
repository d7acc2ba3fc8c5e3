"""Moon or Sun: regions with moons and suns."""

from ingest.genre import Genre
from ingest.layers.cells import Symbols
from ingest.layers.regions import Regions
from ingest.statements import implied, remark, rule
from ingest.statements.loops import LOOP_IS_SIMPLE, LOOP_MAY_SKIP_CELLS, LOOP_THROUGH_CELLS, REGIONS_VISITED_ONCE
from solvers.genres.moon_or_sun import MoonOrSun

GENRE = Genre(
    MoonOrSun,
    ("Moon or Sun", "Moon Sun"),
    rules=(
        LOOP_THROUGH_CELLS,
        LOOP_IS_SIMPLE,
        LOOP_MAY_SKIP_CELLS,
        REGIONS_VISITED_ONCE,
        rule(
            "In each region it visits either all moons or all suns, but not both kinds.",
            "+all moon sun (not|+either|+or) !alternate !once",
            "+all (moon !sun|sun !moon) !alternate !not !once",
            allows="region loop visit",
        ),
        remark("It leaves the others of that region alone.", "not (moon|sun|both) !all", allows="region loop visit"),
        implied(
            "It visits at least one of them in each region.",
            "region only moon sun [number] !once",
            "region atleast 1 (moon sun|+number)",
            allows="loop visit",
        ),
        rule(
            "Regions with visited moons and with visited suns alternate.",
            "alternate [moon sun]",
            "not same region consecutive [twoof number only]",
            allows="region loop visit",
        ),
    ),
    layers=(
        Regions("regions"),
        Symbols("clues", {"moon": ("moon",), "sun": ("white-circle", "sun", "O", "grey-circle")}),
    ),
)
