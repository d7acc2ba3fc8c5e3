"""A title as a base and its modifiers, in any order and spelling."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process

from ingest.genre import Genre, Variant
from ingest.genres import all_genres
from ingest.statements import Statement, combined
from ingest.variants import all_variants
from solvers.added import catalogue_cache

Named = TypeVar("Named", Genre, Variant)

_PLAIN = "classic|classical|standard|regular|normal|plain|usual|ordinary|basic"
# Words and counts that change no rule.
_NO_MODIFIER = re.compile(
    rf"\b({_PLAIN}|easy(?! as)|medium|hard|small|big|large|giant|mini|puzzles?|hybrid|\d+ ?[x×] ?\d+)\b"
    r"|\(a\.? ?k\.? ?a\b[^)]*\)"
    r"|\(?(?<![a-z])[x×] ?\d+\)?$|^\d+[a-z]\b"
)
_REFERENCE = re.compile(
    rf"(?i)\b(?:(?:{_PLAIN}) )?rules (?:of|for) (?:an? )?(?P<after>[\w -]+?)"
    r"(?= appl| hold| are| with| but| and|[^\w -]|$)"
    r"|(?P<before>(?:[\w-]+ ){1,5})rules\b(?! (?:of|for)\b)"
)
_LABEL = re.compile(r"\w+ [A-Z\d]:|[A-Z](?: ?[-–] ?[A-Z])? (?=\S+ \S)")
_NUMERALS = {"nine": "9", "ten": "10", "four": "4", "two": "2", "one": "1", "three": "3"}
# Out of 100: how alike a misprinted name is. A name of so few letters must be exact.
_MISPRINT, _SHORT_NAME = 88, 5
# In words: a longer line is no title, and a longer title says more than the names of a genre and its variants.
_LONGEST_TITLE, _LONGEST_NAME = 14, 8


class Title(NamedTuple):
    base: Genre
    variants: tuple[Variant, ...]
    # The words that name neither.
    rest: tuple[str, ...]
    # Whether those words only count the puzzles, as in "Part B: Tapa" and "F Killer Sudoku".
    is_labelled: bool = False


def genre_titled(title: str) -> Genre | None:
    """The base of a title that has no other words than those of a genre and its variants."""
    readings = readings_of(title) if len(_words(title)) <= _LONGEST_NAME else ()
    return next((one.base for one in readings if not one.rest), None)


@catalogue_cache
def readings_of(title: str) -> tuple[Title, ...]:
    """One for each genre that the title names, the one that explains most of it first."""
    found, words = [], _words(title)
    for base, rest in _named(words, _genre_index()) if 0 < len(words) <= _LONGEST_TITLE else ():
        variants = {}
        while named := min(_named(rest, _variant_index()), key=lambda one: _length(one[1]), default=None):
            variants[named[0].id] = named[0]
            rest = named[1]
        # A digit at the end tells the puzzles of one genre apart.
        idle = {"and", *re.findall(r"\s#?(\d)$", title)}
        rest = [word for word in rest if word not in idle]
        is_labelled = bool(label := _LABEL.match(title)) and set(rest) <= set(_words(label[0] if label else ""))
        found.append(Title(base, tuple(variants.values()), tuple(rest), is_labelled))
    return tuple(sorted(found, key=lambda one: (_length(one.rest), len(one.variants), not _suits(one))))


def readings_on_base(title: str, rules: str) -> tuple[Title, ...]:
    """For a title that names only variants, where the rules name the base, as in "Standard Tapa rules apply"."""
    bases = {reading.base.titles[0] for reading in references_in(rules)}
    return tuple(
        one for base in sorted(bases) for one in readings_of(f"{title} {base}") if one.variants and not one.rest
    )


def references_in(rules: str) -> list[Title]:
    if "rules" not in rules.lower():
        return []
    names = (found["after"] or found["before"] for found in _REFERENCE.finditer(rules))
    return [reading for name in names for reading in readings_of(name)[:1]]


def _suits(title: Title) -> bool:
    return not any(variant.rule.objection(title.base.puzzle) for variant in title.variants)


def without_references(sentence: str, genre: Genre) -> tuple[str, list[Statement]]:
    """The sentence without such words as "standard Tapa rules", and the statements that these stand for."""
    statements: list[Statement] = []

    def resolved(found: re.Match[str]) -> str:
        name = found["after"] or found["before"]
        readings = [one for one in readings_of(name) if one.base.id in (part.id for part in genre.lineage)]
        if not readings:
            is_plain = found["before"] and re.search(rf"(?i)\b({_PLAIN}) $", name)
            statements.extend(genre.lineage[-1].statements if is_plain else ())
            return found[0]
        base, variants, rest, _ = readings[0]
        statements.extend(combined(base.rules, *(variant.rules for variant in variants)))
        return " ".join([*rest, *(variant.titles[0] for variant in variants if variant not in genre.variants), ","])

    # The rules of a variant may take its base for granted, and only name it.
    bases = [base for base in genre.lineage[1:] if re.search(rf"\b{base.titles[0]} (solution|puzzle|grid)", sentence)]
    statements.extend(statement for base in bases for statement in base.statements)
    return _REFERENCE.sub(resolved, sentence) if "rules" in sentence.lower() else sentence, statements


def titles_within(genre: Genre) -> tuple[str, ...]:
    """Every name of the genre, of its bases and of its variants."""
    parts: list[Genre | Variant] = [*genre.lineage, *genre.variants]
    return tuple(title for part in parts for title in part.titles)


class _Index(Generic[Named]):
    """Genres or variants by their titles' spelling. Trying every title on every line of a booklet takes seconds."""

    def __init__(self, named: Sequence[Named]) -> None:
        self._named: Sequence[Named] = named
        self._places: dict[str, set[int]] = defaultdict(set)
        for place, one in enumerate(named):
            for title in one.titles:
                name: tuple[str, ...] = _words(title)
                # A title is there either as one run or word by word, and then its first word is.
                for spelling in ("".join(name), *name[:1]):
                    self._places[_undotted(spelling)].add(place)
        # For each length of a run, the spellings that it may be a misprint of.
        self._of_length: dict[int, list[str]] = defaultdict(list)
        for spelling in (one for one in self._places if len(one) > _SHORT_NAME):
            for length in range(len(spelling) - 1, len(spelling) + 2):
                self._of_length[length].append(spelling)

    def candidates(self, words: Sequence[str]) -> list[Named]:
        """All that `_is_spelling` could find among the words, and a few more."""
        runs = {_undotted(run) for start in range(len(words)) for run in accumulate(words[start:])}
        spellings = {spelling for run in runs for spelling in self._near(run)}
        return [self._named[place] for place in sorted({p for one in spellings for p in self._places.get(one, ())})]

    def _near(self, run: str) -> list[str]:
        alike = self._of_length.get(len(run), [])
        misprinted = process.extract(run, alike, scorer=fuzz.ratio, score_cutoff=_MISPRINT - 1, limit=None)
        return [run, run.removesuffix("s"), f"{run}s"] + [match[0] for match in misprinted]


@catalogue_cache
def _genre_index() -> _Index[Genre]:
    return _Index(list(all_genres().values()))


@catalogue_cache
def _variant_index() -> _Index[Variant]:
    return _Index(list(all_variants().values()))


def _named(words: Sequence[str], index: _Index[Named]) -> Iterator[tuple[Named, list[str]]]:
    """Each candidate that has a title among the words, with the words that are left."""
    for candidate in index.candidates(words):
        rests = (rest for title in candidate.titles if (rest := _without(words, _words(title))) is not None)
        if (rest := min(rests, key=_length, default=None)) is not None:
            yield candidate, rest


def _without(words: Sequence[str], name: Sequence[str]) -> list[str] | None:
    """The name's words may stand apart and in any order, or run together, or be split."""
    if (rest := _without_run(words, "".join(name))) is not None or len(name) < 2:
        return rest
    rest = list(words)
    for word in name:
        if rest is not None:
            rest = _without_run(rest, word)
    return rest


def _without_run(words: Sequence[str], name: str) -> list[str] | None:
    for start in range(len(words)):
        run = ""
        for stop in range(start, len(words)):
            run += words[stop]
            # A word that a misprint would hide may be a modifier, as in "Sudoku X".
            if abs(len(run) - len(name)) < 2 and _is_spelling(run, name, min(len(words[start]), len(words[stop])) < 3):
                return [*words[:start], *words[stop + 1 :]]
            if len(run) > len(name):
                break
    return None


def _is_spelling(run: str, name: str, is_exact: bool) -> bool:
    """The two differ in length by one letter at most."""
    # "Coral" is no misprint of "Corral".
    is_exact |= run in _known_names()
    run, name = _undotted(run), _undotted(name)
    if run == name or (len(name) > 3 and run.removesuffix("s") == name.removesuffix("s")):
        return True
    is_longer = len(run) > len(name) and name in run
    is_near = len(name) > _SHORT_NAME and fuzz.ratio(run, name) >= _MISPRINT
    return is_near and not is_exact and not is_longer and not name[-1].isdigit()


def _undotted(text: str) -> str:
    """A worn i loses the gap under its dot."""
    return text.replace("l", "i")


@catalogue_cache
def _known_names() -> frozenset[str]:
    return frozenset("".join(_words(title)) for genre in all_genres().values() for title in genre.titles)


@lru_cache(4096)
def _words(title: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W_]+", _NO_MODIFIER.sub(" ", title.lower().strip()))
    return tuple(_NUMERALS.get(word, word) for word in words)


def _length(words: Sequence[str]) -> int:
    return sum(map(len, words))
