"""Akari: black cells, some with a white number."""

from ingest.genre import Genre
from ingest.keys.notation import Answering
from ingest.layers.blocked import Blackened
from ingest.statements import implied, rule
from solvers.genres.akari import Akari

GENRE = Genre(
    Akari,
    ("Akari", "Light Up", "Lighten Up"),
    rules=(
        implied(
            "Place bulbs in some white cells.",
            "bulb +fill [white empty] !all",
            "bulb +some [white empty]",
            "+some +cell shaded [number]",
            "not bulb shaded (+fill|+contain)",
        ),
        implied(
            "A bulb lights its row and column as far as the nearest black cells.",
            "lit (row column|orthogonal|straight|see) [4 straight orthogonal may]",
            "not (hide|hidden) (shaded|wall) [lit straight orthogonal]",
            "(until|hide|hidden) (shaded|wall) [may lit touch first orthogonal straight 4]",
            allows="bulb lit row column line direction see rim border gridline celledge number empty white move",
        ),
        rule(
            "Every white cell is lit.",
            "+all lit (+cell|+grid) [white empty atleast 1 bulb]",
            "not +cell (shaded|not lit) (+remain|+stay|+leave) [white]",
        ),
        rule("No bulb lights another.", "not bulb (lit|see) (+other|+another|twoof) [twoof]"),
        rule(
            "A number counts the bulbs that share an edge with its cell.",
            "count bulb (touch|around|orthogonal) [shaded wall 4 atmost number]",
        ),
    ),
    layers=(Blackened("walls", numbered=True),),
    answering=Answering("nth-column", thing="bulb light lamp lightbulb"),
)
