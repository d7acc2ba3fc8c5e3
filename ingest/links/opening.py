"""Solves the puzzle in a link. The link is decoded, and never fetched."""

import time
from pathlib import Path

from msgspec.structs import replace

from ingest.documents.sources import link_in
from ingest.errors import InputError, UsageError
from ingest.genre import Genre
from ingest.genres import genre_named
from ingest.identify.accounting import account
from ingest.identify.recognition import Recognition, recognise
from ingest.layers.leftovers import Leftover
from ingest.layers.reading import Context, Reading
from ingest.links import rules_of
from ingest.links.payload import Payload, is_penpa, unpack
from ingest.links.puzzlink import is_puzzlink, read_puzzlink
from ingest.links.tracing import TILINGS, drawing_of
from ingest.options import Options, place_name
from ingest.results import Entry, Result
from ingest.running.crew import Progress
from ingest.running.stored import solve_again
from ingest.solving.mending import with_parameter
from ingest.solving.transcription import Transcript, transcribe
from ingest.solving.verdicts import few
from ingest.statements import in_force
from solvers import puzzle_to_json
from solvers.grid import cell_name
from vision.drawing import Drawing, Mark

_REMEDY = "name its genre with --genre"
# Penpa+'s tags that say nothing about the rules, and its name for a plain Sudoku.
_IDLE_TAGS, _CLASSIC = ("noconflict", "non-alphanumeric"), "classic"


def solve_link(path: Path, options: Options, progress: Progress) -> Result:
    """For a file that holds one. Raises `InputError` if the link has no puzzle, or is damaged."""
    if options.answers:
        raise UsageError("--answer needs the marked rows of a booklet, and a link has none; leave it out")
    entry = entry_of(link_in(path).strip(), options.genre_for(place_name(1, 1)) or options.genre, options.time_limit)
    return Result(source=str(path), puzzles=solve_again([replace(entry, position=1)], options, progress))


def entry_of(link: str, chosen: str | None, time_limit: float) -> Entry:
    """With its puzzle, not yet solved, or else with the reason why it has none. `chosen` is the user's genre."""
    if len(link.split()) > 1:
        raise InputError("the link has a space or a line break; give one link, in one piece")
    if is_penpa(link):
        return _of_penpa(unpack(link), chosen, time_limit)
    if is_puzzlink(link):
        return _of_puzzlink(link, chosen, time_limit)
    raise InputError(
        "it is no link to a puzzle of puzz.link or Penpa+, and ingest fetches nothing; open a shortened link in a "
        "browser and copy the address that it leads to, or download the file"
    )


def _of_puzzlink(link: str, chosen: str | None, time_limit: float) -> Entry:
    found = read_puzzlink(link)
    if not (found.puzzle and found.genre):
        return Entry(genre=found.genre, status="unsupported", message=found.refusal)
    genre = genre_named(found.genre)
    entry = Entry(
        title=genre.titles[0],
        genre=chosen or genre.id,
        genre_from="option" if chosen else "title",
        size=genre.size_of(found.puzzle),
        drawing=genre.drawing(found.puzzle),
    )
    if found.is_variant and not chosen:
        return _declined(entry, f"the link says that it is a variant of {genre.titles[0]}; {_REMEDY}")
    if entry.genre == genre.id:
        return replace(entry, puzzle=puzzle_to_json(found.puzzle), rules_applied=rules_of(found.puzzle))
    return _transcribed(entry, genre_named(entry.genre or ""), genre.drawing(found.puzzle), time_limit)


def _of_penpa(payload: Payload, chosen: str | None, time_limit: float) -> Entry:
    entry = Entry(title=payload.title or None, author=payload.author or None, rules=payload.rules or None)
    if payload.tiling not in TILINGS:
        return _declined(entry, f"its cells are of the kind {payload.tiling!r}, and only squares and hexagons are read")
    if payload.is_turned:
        return _declined(entry, "its board is turned or mirrored; turn it back in Penpa+, and share it again")
    drawing = drawing_of(payload)
    rows, cols = drawing.size
    entry = replace(entry, drawing=drawing, size=(rows, (cols + 1) // 2 if drawing.cells else cols))
    found = Recognition(genre_named(chosen)) if chosen else _recognised(payload)
    if found.genre:
        entry = replace(entry, genre=found.genre.id, genre_from="option" if chosen else "title")
    if found.refusal or found.doubt or not found.genre:
        doubt = f"perhaps a variant: {found.doubt}" if found.doubt else "the link names no genre"
        return _declined(entry, f"{found.refusal or doubt}; {_REMEDY}")
    return _transcribed(entry, found.genre, drawing, time_limit)


def _recognised(payload: Payload) -> Recognition:
    """Setters give their puzzles fanciful titles, so the tags count where the title names no genre."""
    titled = recognise(payload.title or None, payload.rules)
    tags = " ".join("sudoku" if tag == _CLASSIC else tag for tag in payload.tags if tag not in _IDLE_TAGS)
    if not tags or (titled.genre and recognise(payload.title, "").genre):
        return titled
    tagged = recognise(tags, payload.rules)
    return tagged if tagged.genre else titled


def _declined(entry: Entry, message: str) -> Entry:
    return replace(entry, status="unsupported", message=message)


def _transcribed(entry: Entry, genre: Genre, drawing: Drawing, time_limit: float) -> Entry:
    """A link has no dirt, so all of its marks must be the genre's, but for ornaments where the user vouches for it."""
    if strange := [f"{mark.name} {_near(mark, drawing)}" for mark in drawing.of_kind("unknown")]:
        return replace(entry, message=f"these are not understood: {few(strange)}")
    if min(drawing.size) < 2:
        return _declined(entry, "its grid has only one row or column")
    if genre.hexagonal != (drawing.tiling == "hexagons"):
        return _declined(entry, f"{genre.titles[0]} is not played on {drawing.tiling}")
    stated = account(entry.rules or "", genre).eased.stated
    transcript = transcribe(genre, drawing, Context(entry.rules or "", stated=stated))
    if guess := transcript.reading.guess:
        settled = with_parameter(genre, transcript, guess, time.monotonic() + time_limit)
        if not settled.inferred:
            return replace(entry, message=(settled.problem or "").replace("the page", "the link"))
        transcript, entry = (
            settled.transcript,
            replace(entry, warnings=(settled.inferred.replace("the page", "the link"),)),
        )
    if not transcript.puzzle:
        return replace(entry, message=transcript.problem)
    leftovers = _leftovers(transcript)
    if foreign := [left.what for left in leftovers if not (left.is_ornament and entry.genre_from == "option")]:
        if entry.genre_from == "option":
            return replace(entry, message=f"{few(foreign)} cannot be read as part of {genre.titles[0]}")
        return _declined(entry, f"a variant of {genre.titles[0]}, with {few(foreign)}")
    ignored = (f"ignored {few([left.what for left in leftovers])}",) if leftovers else ()
    return replace(
        entry,
        puzzle=puzzle_to_json(transcript.puzzle),
        warnings=entry.warnings + ignored,
        rules_applied=in_force(genre.statements, stated),
    )


def _leftovers(transcript: Transcript) -> list[Leftover]:
    """With what a page may have for its answer key or by accident, and a link has not."""
    reading, markers = transcript.reading, transcript.markers
    cells = (*markers.dots, *markers.tinted, *(cell for cell, _ in markers.letters))
    free = [mark for mark in reading.free(reading.drawing.marks) if _is_stray(mark, reading)]
    black = {(fill.cell,) for fill in reading.fills.values() if fill.name == "black"}
    return [
        # A small or pale mark is no solver's note here, and a black cell is no tint.
        *(
            left._replace(is_ornament=False) if left.may_be_clue or left.cells in black else left
            for left in transcript.leftovers
        ),
        *(Leftover(f"a mark in {cell_name(cell)}", (cell,), False) for cell in cells),
        *(Leftover(f"a {mark.kind} {_near(mark, reading.drawing)}", (), not mark.name.isdigit()) for mark in free),
    ]


def _is_stray(mark: Mark, reading: Reading) -> bool:
    if mark.kind != "border":
        return mark.kind in ("caption", "piece", "word") or not reading.drawing.holds(mark.place)
    if mark.name == "thin" or any(cell in reading.fills for cell in mark.edge):
        return False
    # A line from frame to frame only helps counting, and the frame is one too.
    axis = 0 if mark.place[0] % 1 else 1
    along = {
        other.place[1 - axis] for other in reading.drawing.of_kind("border") if other.place[axis] == mark.place[axis]
    }
    return not along >= set(range(reading.size[1 - axis]))


def _near(mark: Mark, drawing: Drawing) -> str:
    return f"at {cell_name(mark.cell)}" if drawing.holds(mark.place) and mark.kind != "piece" else "outside the grid"
