"""Finds which of our lists, if any, a category's text asks for."""

import re
from functools import cache, lru_cache

from engine.words.categories.gist import THING, Gist, gist, hints, readings
from engine.words.categories.wording import category_key, read_phrase
from engine.words.lists import CategoryList, all_lists


def is_topic(own: CategoryList) -> bool:
    return THING in gist(own.names[0]) or sum(THING in gist(name) for name in own.names) > len(own.names) / 2


@lru_cache(maxsize=64)
def list_for(text: str) -> CategoryList | None:
    """The category that the text asks for, in one of its wordings or in other words with the same gist."""
    if exact := _by_name().get(text.strip().upper()):
        return exact
    likely = _likely_names(text)
    by_key = {category_key(name): category for name, category in reversed(likely.items())}
    if category_key(text) in by_key or read_phrase(text).about_words:  # "long words" are not "long things"
        return by_key.get(category_key(text))
    return _with_gist(readings(text), likely) or _narrowed(text)


@lru_cache(maxsize=8)
def kind_asked_for(text: str) -> CategoryList | None:
    """Our list of the broader kind: "animals" for "animals that purr"."""
    parts = read_phrase(text).parts
    kind = _plain_category(parts[0].head) if len(parts) == 1 and parts[0].head else None
    return None if kind is None or is_topic(kind) else kind


@lru_cache(maxsize=8)
def place_mentioned(text: str) -> CategoryList | None:
    """Our list for the place in "things you might trip over in an old garage"."""
    phrase = read_phrase(text)
    match = re.search(r"\b(?:IN|INSIDE|AT|ON|TO|AROUND) (?:\w+ )??(\w+(?: \w+)?)$", category_key(text))
    if not match or phrase.negated or THING not in gist(text):
        return None
    return _plain_category(f"IN {match[1]}") or _plain_category(f"IN {match[1].split()[-1]}")


def _plain_category(text: str) -> CategoryList | None:
    return _with_gist([gist(text)], _likely_names(text))


def _narrowed(text: str) -> CategoryList | None:
    """Two lists together: "red fruit" is whatever is among both fruit and red things."""
    kind = kind_asked_for(text)
    if kind is None or read_phrase(text).negated:
        return None
    quality = _plain_category(re.sub(rf"\b{read_phrase(text).parts[0].head}\b", "THING", category_key(text), count=1))
    words = [word for word in kind.words if quality and quality.lists(word)]
    return CategoryList(text, " ".join(word.replace(" ", "_") for word in words)) if words else None


def _likely_names(text: str) -> dict[str, CategoryList]:
    """Working out every wording's gist would take a tenth of a second."""
    return {name: category for hint in hints(text) for name, category in _by_name().items() if hint in name}


def _with_gist(wanted: list[Gist], likely: dict[str, CategoryList]) -> CategoryList | None:
    """A category whose title has the gist comes before one that only has it among its other wordings."""
    for each in wanted:
        if found := [category for name, category in likely.items() if gist(name) == each]:
            return next((category for category in found if gist(category.names[0]) == each), found[0])
    return None


@cache
def _by_name() -> dict[str, CategoryList]:
    return {name.upper(): category for category in all_lists() for name in category.names}
