"""The categories that come with the game: those on the cards, and others that players may type."""

import re
from functools import cache, cached_property, lru_cache

from engine.words.categories.gist import THING, Gist, gist, hints, readings
from engine.words.categories.list_files import Section, Tokens, read_lines, read_tokens, sections
from engine.words.categories.wording import category_key, read_phrase
from engine.words.text import letters_of

PER_CARD = 6


class OwnCategory:
    """Its words are in capitals, and a phrase has its spaces."""

    def __init__(self, section: Section, broader: "OwnCategory | None" = None) -> None:
        self.broader = broader  # "red fruit" is cut from "fruit", and any other fruit may be red too
        self.names = section.names  # the title, then other ways of asking for it
        self.holds_names = section.file.startswith("names")
        self._answer_text, _, self._near_miss_text = section.body.partition("/")

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Its own, then those of the categories that it includes."""
        return tuple(dict.fromkeys([*self.own_words, *self.included_words]))

    @property
    def own_words(self) -> tuple[str, ...]:
        return self._tokens.answers

    @property
    def included_words(self) -> list[str]:
        return [word for category in self._included for word in category.words]

    @cached_property
    def is_topic(self) -> bool:
        """Does it ask for anything in some place, on some subject or with some property, and not for one kind?"""
        return THING in gist(self.names[0]) or sum(THING in gist(name) for name in self.names) > len(self.names) / 2

    @property
    def common(self) -> frozenset[str]:
        """The answers that most people think of."""
        return self._tokens.common

    @cached_property
    def natural_plurals(self) -> frozenset[str]:
        return self._tokens.natural_plurals.union(*(category.natural_plurals for category in self._included))

    @cached_property
    def near_misses(self) -> tuple[str, ...]:
        tokens = read_tokens(self._near_miss_text)
        included = (word for title in tokens.includes for word in _by_title()[title].words)
        return tuple(word for word in dict.fromkeys([*tokens.answers, *included]) if not self.lists(word))

    def lists(self, word: str) -> bool:
        """Is it an answer, in just this form? Spaces make no difference."""
        return letters_of(word) in self._letters

    def rules_out(self, word: str) -> bool:
        return letters_of(word) in self._near_miss_letters

    @cached_property
    def _tokens(self) -> Tokens:
        return read_tokens(self._answer_text)

    @property
    def _included(self) -> list["OwnCategory"]:
        return [_by_title()[title] for title in self._tokens.includes]

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.words))

    @cached_property
    def _near_miss_letters(self) -> frozenset[str]:
        return frozenset(map(letters_of, self.near_misses))


@cache
def category_cards() -> tuple[tuple[str, ...], ...]:
    """Our categories in sixes. They are dealt round like cards, so that each six mixes subjects."""
    titles = read_lines("cards.txt")
    cards = len(titles) // PER_CARD
    return tuple(tuple(titles[card::cards]) for card in range(cards))


@cache
def all_categories() -> tuple[OwnCategory, ...]:
    return tuple(map(OwnCategory, sections()))


@lru_cache(maxsize=64)
def own_category(text: str) -> OwnCategory | None:
    """The category that the text asks for, in one of its wordings or in other words with the same gist."""
    if exact := _by_name().get(text.strip().upper()):
        return exact
    likely = _likely_names(text)
    by_key = {category_key(name): category for name, category in reversed(likely.items())}
    if category_key(text) in by_key or read_phrase(text).about_words:  # "long words" are not "long things"
        return by_key.get(category_key(text))
    return _with_gist(readings(text), likely) or _narrowed(text)


@lru_cache(maxsize=8)
def kind_asked_for(text: str) -> OwnCategory | None:
    """Our list of the broader kind: "animals" for "animals that purr"."""
    parts = read_phrase(text).parts
    kind = _plain_category(parts[0].head) if len(parts) == 1 and parts[0].head else None
    return None if kind is None or kind.is_topic else kind


@lru_cache(maxsize=8)
def place_mentioned(text: str) -> OwnCategory | None:
    """Our list for the place in "things you might trip over in an old garage"."""
    phrase = read_phrase(text)
    match = re.search(r"\b(?:IN|INSIDE|AT|ON|TO|AROUND) (?:\w+ )??(\w+(?: \w+)?)$", category_key(text))
    if not match or phrase.negated or THING not in gist(text):
        return None
    return _plain_category(f"IN {match[1]}") or _plain_category(f"IN {match[1].split()[-1]}")


def _plain_category(text: str) -> OwnCategory | None:
    return _with_gist([gist(text)], _likely_names(text))


def _narrowed(text: str) -> OwnCategory | None:
    """Two lists together: "red fruit" is whatever is among both fruit and red things."""
    kind = kind_asked_for(text)
    if kind is None or read_phrase(text).negated:
        return None
    quality = _plain_category(re.sub(rf"\b{read_phrase(text).parts[0].head}\b", "THING", category_key(text), count=1))
    words = [word for word in kind.words if quality and quality.lists(word)]
    tokens = (word.replace(" ", "_") + ("=" if word in kind.natural_plurals else "") for word in words)
    return OwnCategory(Section("", (text,), " ".join(tokens)), broader=kind) if words else None


def _likely_names(text: str) -> dict[str, OwnCategory]:
    """Working out every wording's gist would take a tenth of a second."""
    return {name: category for hint in hints(text) for name, category in _by_name().items() if hint in name}


def _with_gist(wanted: list[Gist], likely: dict[str, OwnCategory]) -> OwnCategory | None:
    """A category whose title has the gist comes before one that only has it among its other wordings."""
    for each in wanted:
        if found := [category for name, category in likely.items() if gist(name) == each]:
            return next((category for category in found if gist(category.names[0]) == each), found[0])
    return None


@cache
def _by_name() -> dict[str, OwnCategory]:
    return {name.upper(): category for category in all_categories() for name in category.names}


@cache
def _by_title() -> dict[str, OwnCategory]:
    return {category.names[0]: category for category in all_categories()}
