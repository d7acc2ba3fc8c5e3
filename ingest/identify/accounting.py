"""Accounts for a whole paragraph of rules: what it states, what it leaves out, and what is not explained."""

from dataclasses import dataclass, replace
from functools import cached_property

from ingest.genre import Genre
from ingest.identify.clauses import sentences_of
from ingest.identify.everyday import is_everyday
from ingest.identify.matching import Guess, Match
from ingest.identify.sentences import goes_on, reader_of
from ingest.identify.titles import without_references
from ingest.statements import in_force, statements_of


@dataclass(frozen=True)
class Account:
    rules: str
    is_ocr: bool
    genre: Genre
    # The texts of the statements that the page makes.
    stated: frozenset[str]
    # The sentences that say something else, as they are printed.
    unexplained: tuple[str, ...]
    # The texts of the rules that the page states by naming them, as in "Standard Tapa rules apply".
    referred_to: frozenset[str]
    # The sentences that only come near the statements that they are taken for.
    guessed: tuple[str, ...] = ()

    @cached_property
    def unsaid(self) -> tuple[str, ...]:
        """The rules that the page would have to state, and does not."""
        rules = {one.text for one in self.genre.statements if one.kind == "rule"}
        return tuple(text for text in self.applied if text in rules - self.stated - self.referred_to)

    @cached_property
    def missing(self) -> tuple[str, ...]:
        """`unsaid`, unless the page gives no rule at all and relies on its title."""
        stated = {one.text for one in self.genre.statements if one.kind == "rule"} & self.stated
        if not (stated or self.referred_to):
            return ()
        # A page may state just what its variants add.
        added = {one.text for variant in self.genre.variants for one in statements_of(variant.rules)}
        return tuple(text for text in self.unsaid if text in added or not stated <= added)

    def under(self, genre: Genre) -> "Account":
        return account(self.rules, genre, self.is_ocr)

    @property
    def eased(self) -> "Account":
        """With the sentences that come near a statement taken for it."""
        return account(self.rules, self.genre, self.is_ocr, may_guess=True) if self.unexplained else self

    @property
    def applied(self) -> tuple[str, ...]:
        return in_force(self.genre.statements, self.stated)


def account(rules: str, genre: Genre, is_ocr: bool = False, may_guess: bool = False) -> Account:
    if not rules:
        # A bare grid need not wait for the lexicon.
        return Account(rules, is_ocr, genre, frozenset(), (), frozenset())
    reader = reader_of(genre)
    whole, unexplained, referred_to, before = Match(), [], set[str](), ""
    guesses: dict[str, tuple[Guess, ...]] = {}
    for sentence in sentences_of(rules):
        text, references = without_references(sentence, genre)
        referred_to |= {statement.text for statement in references}
        matched = reader.read(text, before, is_ocr) or (reader.guess(text, before) if may_guess else None)
        # A count that differs from an earlier one is another rule.
        if matched is None or len(whole.numbers | matched.numbers) > 1:
            unexplained.append(sentence)
        else:
            whole, guesses[sentence] = whole.joined(matched), matched.guesses
        before = f"{before} {text}" if goes_on(text) else text
    # A clause that is left over although its statement is made elsewhere is likely to be a further rule.
    made = whole.stated | referred_to
    unexplained += [one for one in guesses if any(guess.texts <= made and not guess.is_close for guess in guesses[one])]
    guessed = tuple(
        one for one in guesses if not all(is_everyday(word) for guess in guesses[one] for word in guess.extra)
    )
    stated = whole.stated.union(*(guess.texts for guess in whole.guesses))
    in_order = tuple(sentence for sentence in sentences_of(rules) if sentence in unexplained)
    found = Account(rules, is_ocr, genre, stated, in_order, frozenset(referred_to), guessed)
    if found.missing and not unexplained:
        # A sentence that comes close to a rule which the page does not state has changed it.
        near = (sentence for sentence in sentences_of(rules) if reader.comes_close(sentence, found.missing))
        return replace(found, unexplained=tuple(near))
    return found
