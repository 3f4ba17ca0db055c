"""The categories that come with the game: those on the cards, and others that players may type."""

from functools import cache, cached_property, lru_cache

from engine.words.category_gist import gist, hints, readings
from engine.words.category_text import category_key
from engine.words.list_files import Section, Tokens, read_lines, read_tokens, sections
from engine.words.text import letters_of

PER_CARD = 6


class OwnCategory:
    """Its words are in capitals, and a phrase has its spaces."""

    def __init__(self, section: Section) -> None:
        self.names = section.names  # the title, then other ways of asking for it
        self.holds_names = section.file.startswith("names")
        self._answer_text, _, self._near_miss_text = section.body.partition("/")

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Its own, then those of the categories that it includes."""
        included = (word for category in self._included for word in category.words)
        return tuple(dict.fromkeys([*self._tokens.answers, *included]))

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
    # Working out every wording's gist would take a tenth of a second.
    likely = {name: _by_name()[name] for hint in hints(text) for name in _by_name() if hint in name}
    by_key = {category_key(name): category for name, category in reversed(likely.items())}
    by_gist = {gist(name): category for name, category in reversed(likely.items())}
    return by_key.get(category_key(text)) or next((by_gist[each] for each in readings(text) if each in by_gist), None)


@cache
def _by_name() -> dict[str, OwnCategory]:
    return {name.upper(): category for category in all_categories() for name in category.names}


@cache
def _by_title() -> dict[str, OwnCategory]:
    return {category.names[0]: category for category in all_categories()}
