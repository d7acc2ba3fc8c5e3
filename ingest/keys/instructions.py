"""Understands an "Answer:" paragraph. What it does not fully understand, it refuses."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import Hamming

from ingest.keys.key import Key, Recipe
from ingest.keys.notation import Notation

_QUOTES = "'\"‘’“”`´"
_CHARACTER = (
    rf"[{_QUOTES}]+ ?(?P<quoted>[^\s{_QUOTES}]{{1,2}}) ?[{_QUOTES}]*|(?<![\w{_QUOTES}])(?P<bare>[^\s(),.])[{_QUOTES}]*"
)
_DEFINITION = re.compile(rf"(?:{_CHARACTER}) ?\b(?i:for|if|when|where|to (?:denote|represent|mark|indicate))\b")
_LOOKALIKES = {
    "○": "O",
    "◯": "O",
    "©": "O",
    "°": "O",
    "®": "O",
    "×": "X",
    "*": "X",
    "«": "X",
    "✕": "X",
    "|": "I",
    "!": "I",
    "l": "L",
}
_NOUNS = ("cell", "circle", "column", "content", "length", "letter", "number")
_KEYWORDS = [word + end for word in _NOUNS for end in ("", "s")] + ["second"]
# One letter away from these are other words, such as "write" and "block", so only upright strokes are exchanged.
_STROKES = str.maketrans("ijtf1I", "llllll")
_STROKED = ("all", "black", "white", "left", "right", "last", "digit", "cell", "loop", "straight")
_BY_STROKES = {word.translate(_STROKES): word for word in (*_STROKED, "blackened", "unblackened")}
_ORDINALS = {"first": 1, "leftmost": 1, "second": 2, "third": 3}
_COUNTING = (
    r"\b(number of|how many|count|sum|total|product|lengths?|sizes?|area|positions?|coordinates?|longest|first|last)\b"
)
_LENGTHS = r"lengths?(?: \([^)]*\))? of|cells that belong to different(?= regions)"
_BACKWARDS = (
    r"right to left|bottom to top|from the (right|bottom)|reverse|diagonal|horizontal|vertical|\bonly the (?!last)"
)
_LAST_DIGIT = re.compile(r"(?i)last digit|two.digit|only the last|unit'?s?'? (place|digit)")
_FILLER = re.compile(
    r"[^.]*\b(last digit|units?'?s? (place|digit)|two.digit"
    r"|may (use|leave)|alternatively|not clues?|only (used|for|name)|minus sign)[^.]*",
    re.IGNORECASE,
)


class NotUnderstood(ValueError):
    pass


class Paragraph(NamedTuple):
    text: str
    is_ocr: bool = False


@dataclass(frozen=True)
class Answering:
    """A genre's usual recipe, for a booklet that marks the grid and says nothing."""

    notation: Notation
    recipe: Recipe = "contents"
    nth: int = 1


def understand(paragraph: Paragraph, usual: Answering) -> Key:
    """The recipe and the characters that `paragraph` asks for, still without markers."""
    text = _respelt(paragraph.text) if paragraph.is_ocr else paragraph.text
    text = _FILLER.sub("", text.replace("e.g.", "eg").replace("i.e.", "ie"))
    text = re.sub(r"\b([Ff]or|if)(an?|the)\b", r"\1 \2", text)
    key = _recipe(text.split(". ")[0].lower() if _names_recipe(text.split(". ")[0]) else text.lower(), usual)
    if key.recipe in ("contents", "dots"):
        characters = _characters(text, usual.notation)
        characters = _without_ocr_slips(characters, usual.notation) if paragraph.is_ocr else characters
        key = replace(key, characters=_checked(characters, usual.notation))
    return replace(key, whole_numbers=not _LAST_DIGIT.search(paragraph.text))


def _respelt(text: str) -> str:
    """Undo the usual slips of OCR: a comma for a full stop, a lost space or quotation mark, a wrong letter."""
    text = text.replace(" . ", " ")
    text = re.sub(r",(?= [A-Z][a-z])", ".", re.sub(r"\b[eé][.,]g[.,]", "e.g.", text))
    text = re.sub(r"\bf[ae]r(?= an? )", "for", text)
    text = re.sub(rf"(?<=[{_QUOTES}])[Il|]{{2}}(?=[{_QUOTES}])", "I", text)
    # Between quotation marks, a capital I comes out as some small upright letter, or not at all.
    if re.search(rf"[{_QUOTES}]L[{_QUOTES}]", text):
        text = re.sub(rf"(?<= )[{_QUOTES}][fijt]?[{_QUOTES}](?= (?:if|for) [^,.]*straight)", "'I'", text)
    text = re.sub(r"\w+", lambda word: _BY_STROKES.get(word[0].translate(_STROKES), word[0]), text)
    text = re.sub(rf"\b(is|and|[Uu]se|or) ?[{_QUOTES}]*([!|lA-Z])[{_QUOTES}]+", r"\1 '\2'", text)

    def nearest(word: re.Match[str]) -> str:
        found = process.extractOne(word[0].replace("rn", "m"), _KEYWORDS, scorer=Hamming.distance, score_cutoff=1)
        return found[0] if found and len(found[0]) >= len(word[0]) - 1 else word[0]

    return re.sub(r"\b[a-z]{4,}\b", nearest, text)


def _names_recipe(sentence: str) -> bool:
    return bool(re.search(r"(?i)\b(enter|write|give|list|type)\b", sentence))


def _recipe(text: str, usual: Answering) -> Key:
    notation = usual.notation
    if re.search(_BACKWARDS, text):
        raise NotUnderstood
    if re.search(r"letters.* in the order", text) and re.search(r"(head|go|mov)\w* (to the )?right", text):
        return Key("letters")
    ordinal = re.search(rf"\b({'|'.join(_ORDINALS)})\W* column", text)
    if ordinal and re.search(r"(each|every) row", text) and not re.search(r"marked|designated|unshaded|white", text):
        return Key("nth-column", nth=_ORDINALS[ordinal[1]])
    asks_value = re.search(notation.subject, text) if notation.subject else not re.search(_COUNTING, text)
    if re.search(r"\b(dot\w*|circled cells?|circles from left|each circle is|marked cells)\b", text) and asks_value:
        return Key("dots")
    if not re.search(r"\b(rows?|columns?)\b", text):
        raise NotUnderstood
    if re.search(_LENGTHS, text):
        return Key("longest-run" if "longest" in text else "runs", runs_of=_runs_of(text, notation))
    if asks_value and re.search(r"contents?|what each|each cell|digits|numbers|letters?|symbols", text):
        return Key("contents")
    raise NotUnderstood


def _runs_of(text: str, notation: Notation) -> str | None:
    """Which kind of cell forms the runs, or `None` for all."""
    described = re.split(_LENGTHS, text, maxsplit=1)[1].split(" from ")[0]
    if re.search(r"region|rectangle", described) and notation.subject:
        return None
    kinds = {_meaning(part, notation) for part in re.split(r"\band\b|/", described)} - {None}
    if len(notation.meanings) != 2 or not kinds:
        raise NotUnderstood
    return kinds.pop() if len(kinds) == 1 else None


def _characters(text: str, notation: Notation) -> dict[str, str]:
    definitions = [match for match in _DEFINITION.finditer(text) if match["bare"] not in ("a", "-", "–")]
    found: dict[str, str] = {}
    for match, following in zip(definitions, [*(match.start() for match in definitions[1:]), len(text)]):
        phrase = re.split(r"[.;]", text[match.end() : following])[0].lower()
        kind = _meaning(re.sub(r"\b(and|or)\b.{0,8}$", "", phrase), notation)
        written = {_LOOKALIKES.get(character, character).upper() for character in match["quoted"] or match["bare"]}
        if kind is None or kind in found or len(written) > 1:
            raise NotUnderstood
        found[kind] = character = written.pop()
        # One character may serve two kinds: "with both loops or with neither".
        for other in filter(
            None, (_meaning(part, notation) for part in phrase.split(" or ")[1:] if len(notation.meanings) > 2)
        ):
            found.setdefault(other, character)
    if len(definitions) < len(
        re.findall(r"\b(?i:for|if) (?:an? |the loop|the path|one loop)", text)
    ) - text.lower().count("letter for a"):
        raise NotUnderstood
    if len(definitions) < len(re.findall(rf"[{_QUOTES}]\w[{_QUOTES}]", text)):
        raise NotUnderstood
    return found


def _without_ocr_slips(found: dict[str, str], notation: Notation) -> dict[str, str]:
    """OCR takes an O for a 0 and an I for a 1; the other characters tell which is meant."""
    usual = {meaning.character for meaning in notation.meanings.values()}
    others = set(found.values()) - {"1"}
    if others and "I" in usual - others and others <= usual:
        found = {kind: "I" if character == "1" else character for kind, character in found.items()}
    # And the other way round, beside digits.
    if len(found) == 2 and "0" in found.values():
        found = {kind: "1" if character in "IL" else character for kind, character in found.items()}
    # Beside letters, an O is a letter too.
    if "".join(found.values()).replace("0", "").isalpha():
        found = {kind: "O" if character == "0" else character for kind, character in found.items()}
    # Among digits or letters, an empty cell is a nought.
    if any(character in "123456789" for character in found.values()) or list(notation.meanings) == ["empty"]:
        found = {kind: "0" if character == "O" else character for kind, character in found.items()}
    # The quotation marks run into an L or an I.
    if found.get("straight") == "I" and found.get("turn") == "U":
        found = found | {"turn": "L"}
    if found.get("turn") == "L" and found.get("straight") in ("L", "T", "J", "1"):
        found = found | {"straight": "I"}
    return found


def _checked(found: dict[str, str], notation: Notation) -> dict[str, str]:
    usual = {meaning.character for meaning in notation.meanings.values()}
    # Tesseract and symbol fonts make anything of ○ and ×.
    plain = {character for character in found.values() if character.isascii() and character.isalnum()}
    if len(set(found.values())) == len(usual) == 2 and len(plain) == 1 and plain < usual:
        found = {kind: c if c in plain else (usual - plain).pop() for kind, c in found.items()}
    elif set(found.values()) - plain - set("+-"):
        raise NotUnderstood
    characters = [found.get(kind, meaning.character) for kind, meaning in notation.meanings.items()]
    if len(characters) == 2 and len(set(characters)) == 1:
        raise NotUnderstood
    return found


def _meaning(phrase: str, notation: Notation) -> str | None:
    return next((kind for kind, meaning in notation.meanings.items() if re.search(meaning.phrase, phrase)), None)
