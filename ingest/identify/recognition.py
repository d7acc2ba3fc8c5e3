"""Which genre a section is, with which variants, by its title and its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ingest.genre import Genre, Variant
from ingest.genres import all_genres, genre_named
from ingest.identify.accounting import Account, account
from ingest.identify.clauses import sentences_of
from ingest.identify.lexicon import lexicon, words_of
from ingest.identify.sentences import may_state_a_rule, may_state_all, reader_of
from ingest.identify.titles import Title, readings_of, readings_on_base, references_in
from ingest.statements import statements_of
from ingest.variants import all_variants
from solvers import InvalidPuzzle

# In characters: how much of a sentence a message quotes.
_QUOTED = 240
# Rules that leave more sentences unexplained are not those of a few variants.
_MOST_UNEXPLAINED = 8
# In sentences: how much of the rules may be guessed at, if a worked example bears the guesses out.
_MOST_GUESSED = 3


@dataclass(frozen=True)
class Recognition:
    """With a `refusal`, `genre` is only what the section resembles. With a `doubt`, its example must bear it out."""

    genre: Genre | None = None
    doubt: str | None = None
    refusal: str | None = None


def recognise(title: str | None, rules: str, is_ocr: bool = False) -> Recognition:
    readings = readings_of(title or "") or readings_on_base(title or "", rules)
    named = [_as_titled(reading, rules, is_ocr) for reading in readings]
    if accepted := next((found for found in named if not found.refusal), None):
        return accepted
    described = _described(rules, is_ocr)
    if described and described.id.split("+")[0] not in (reading.base.id for reading in readings):
        return Recognition(described, f"its title is not that of {described.titles[0]}")
    return named[0] if named else Recognition(refusal=f"{title!r} is not a genre that ingest knows" if title else None)


def objection(found: Account) -> str | None:
    """Why the page's rules are not those of the genre."""
    if found.unexplained or found.guessed:
        return f"its rules say: {_quoted((found.unexplained or found.guessed)[0])}"
    return f"its rules leave out: {_quoted(found.missing[0])}" if found.missing else None


def _as_titled(title: Title, rules: str, is_ocr: bool) -> Recognition:
    # A title may describe the genre's own marks in a word that also names a variant of other genres.
    own = reader_of(title.base).concepts
    marks = tuple(one for one in title.variants if one.id in own and one.rule.objection(title.base.puzzle))
    title = Title(title.base, tuple(v for v in title.variants if v not in marks), (*title.rest, *(m.id for m in marks)))
    try:
        titled = _joined(title.base, title.variants)
    except InvalidPuzzle as error:
        # The word may mean another variant here, as "Knight" does before "Sudoku".
        other, _ = _completed(account(rules, title.base, is_ocr), title.base)
        if other.genre.variants and _faults(other) == (0, 0):
            return Recognition(other.genre, f"its title is not that of {other.genre.titles[0]}")
        return Recognition(title.base, refusal=str(error))
    found, is_certain = _completed(account(rules, titled, is_ocr), title.base)
    if title.variants and _faults(found) > (0, 0):
        # Titles are not standardised, so the sentences may describe another variant than the one that we call so.
        other, _ = _completed(found.under(title.base), title.base)
        found = other if other.genre.variants and _faults(other) == (0, 0) else found
    if not (eased := found.eased).unexplained and len(eased.guessed) <= _MOST_GUESSED:
        found = eased
    genre = found.genre
    if found.unexplained:
        return Recognition(titled, refusal=f"a variant of {titled.titles[0]}; {objection(found)}")
    if genre.id == titled.id and (modifier := _modifier(title, genre)):
        return Recognition(genre, refusal=f"a variant of {genre.titles[0]}; its title says: {_quoted(modifier)}")
    if (title.rest and (found.unsaid or not title.is_labelled)) or any(
        variant not in genre.variants for variant in title.variants
    ):
        return Recognition(genre, f"its title is not that of {genre.titles[0]}")
    return Recognition(genre, objection(found) or (None if is_certain else "its rules fit several variants"))


def _completed(found: Account, base: Genre) -> tuple[Account, bool]:
    """With the variants that its unexplained sentences describe, and whether no others would do as well."""
    is_certain = True
    while 0 < len(found.unexplained) <= _MOST_UNEXPLAINED:
        trials = sorted(_with_one_more(found, base), key=_faults)
        if not trials or len(trials[0].unexplained) >= len(found.unexplained):
            break
        is_certain &= len(trials) == 1 or _faults(trials[0]) < _faults(trials[1])
        found = trials[0]
    return found, is_certain


def _with_one_more(found: Account, base: Genre) -> Iterator[Account]:
    text = " ".join(found.unexplained)
    names_variants = any(one.variants for one in references_in(text))
    for variant in all_variants().values():
        # A quick test saves reading the rules with every variant.
        if variant in found.genre.variants or not (
            names_variants or may_state_a_rule(text, statements_of(variant.rules))
        ):
            continue
        try:
            trial = found.under(_joined(base, (*found.genre.variants, variant)))
        except InvalidPuzzle:
            continue
        rules = {one.text for one in statements_of(variant.rules) if one.kind == "rule"}
        if rules & (trial.stated | trial.referred_to) and rules.isdisjoint(trial.unsaid):
            yield trial


def _described(rules: str, is_ocr: bool) -> Genre | None:
    """The one genre whose rules are all stated, and nothing else."""
    if not 0 < len(sentences_of(rules)) <= 3 * _MOST_UNEXPLAINED:
        return None
    likely = (g for g in all_genres().values() if may_state_all(rules, g.statements))
    plain = (account(rules, genre, is_ocr) for genre in likely)
    accounts = (_completed(found, found.genre)[0] for found in plain if not found.unsaid and _is_full(found))
    fitting = [found.genre for found in accounts if not (found.unexplained or found.unsaid)]
    fewest = [genre for genre in fitting if len(genre.variants) == min(len(one.variants) for one in fitting)]
    return fewest[0] if len(fewest) == 1 else None


def _is_full(found: Account) -> bool:
    """Whether so much is stated that it is no accident. A plain loop has only one rule that must be said."""
    return len(found.stated.intersection(found.applied)) >= min(2, len(found.applied)) or bool(found.referred_to)


def _modifier(title: Title, genre: Genre) -> str | None:
    """A word of the title that names another genre, or a change that the rules do not explain."""
    rest = " ".join(title.rest)
    own = reader_of(genre).concepts
    twists = (w for w in words_of(rest) if lexicon().family(w.concepts[0]) == "twist" and w.concepts[0] not in own)
    return rest if any(twists) or any(one.base.id != title.base.id for one in readings_of(rest)) else None


def _joined(base: Genre, variants: Iterable[Variant]) -> Genre:
    return genre_named("+".join([base.id, *sorted({variant.id for variant in variants})]))


def _faults(found: Account) -> tuple[int, int]:
    return len(found.unexplained), len(found.missing)


def _quoted(sentence: str) -> str:
    return f'"{sentence}"' if len(sentence) <= _QUOTED else f'"{sentence[: _QUOTED - 3]}..."'
