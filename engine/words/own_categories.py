"""The categories that come with the game: those on the cards, and narrower ones that players may type."""

from dataclasses import dataclass
from functools import cache

from engine.words.category_text import category_key
from engine.words.store import data_file

PER_CARD = 6


@dataclass(frozen=True, eq=False)
class OwnCategory:
    names: tuple[str, ...]  # the title, then other ways of asking for it
    words: tuple[str, ...]
    near_misses: tuple[str, ...]


def category_cards() -> tuple[tuple[str, ...], ...]:
    """Our categories in sixes. They are dealt round like cards, so that each six mixes subjects."""
    titles = [category.names[0] for category in _read("categories.txt")]
    cards = len(titles) // PER_CARD
    return tuple(tuple(titles[card::cards]) for card in range(cards))


def all_categories() -> tuple[OwnCategory, ...]:
    return _read("categories.txt") + _read("narrow_categories.txt")


def own_category(text: str) -> OwnCategory | None:
    return _by_key().get(category_key(text))


@cache
def _by_key() -> dict[str, OwnCategory]:
    return {category_key(name): category for category in all_categories() for name in category.names}


@cache
def _read(name: str) -> tuple[OwnCategory, ...]:
    lines = (line for line in data_file(name).read_text("utf-8").splitlines() if not line.startswith("#"))
    return tuple(_category(section) for section in "\n".join(lines).split("[")[1:])


def _category(section: str) -> OwnCategory:
    names, lists = section.split("]")
    words, _, near_misses = lists.upper().partition("/")
    return OwnCategory(tuple(names.split(" | ")), tuple(words.split()), tuple(near_misses.split()))
