"""Finds which of our lists have something to say about a category's text."""

import re
from functools import cache, lru_cache

from engine.words.categories.gist import THING, Gist, gist, hints, readings
from engine.words.categories.wording import category_key, read_phrase
from engine.words.lists import CategoryList, all_lists


def is_topic(text: str, own: CategoryList | None = None) -> bool:
    """Does it ask for anything in some place, on some subject or with some property, and not for one kind?"""
    return THING in gist(text) or bool(own and own.is_subject)


@lru_cache(maxsize=64)
def list_for(text: str) -> CategoryList | None:
    """The list that the text asks for, in one of its wordings or in other words with the same gist."""
    name = _heading_for(text)
    return _by_heading()[name] if name and name not in _near_headings() else None


@lru_cache(maxsize=8)
def near_list(text: str) -> CategoryList | None:
    """A list of which only some answers fit: the garage's, for "things you might trip over in an old garage"."""
    if name := _heading_for(text):
        return _by_heading()[name] if name in _near_headings() else None
    match = re.search(r"\b(?:IN|INSIDE|AT|ON|TO|AROUND) (?:\w+ )??(\w+(?: \w+)?)$", category_key(text))
    if not match or read_phrase(text).negated or not is_topic(text):
        return None
    return _with_same_gist(f"IN {match[1]}") or _with_same_gist(f"IN {match[1].split()[-1]}")


@lru_cache(maxsize=8)
def kind_list(text: str) -> CategoryList | None:
    """The list of the broader kind: animals, for "animals that purr"."""
    phrase = read_phrase(text)
    head = phrase.parts[0].head if len(phrase.parts) == 1 and not phrase.negated else None
    kind = _with_same_gist(head) if head else None
    return None if kind is None or is_topic(kind.title, kind) else kind


def quality_list(text: str) -> CategoryList | None:
    """The list of what narrows that kind: red things, for "red fruit"."""
    if kind_list(text) is None:
        return None
    return _with_same_gist(re.sub(rf"\b{read_phrase(text).parts[0].head}\b", "THING", category_key(text), count=1))


def _heading_for(text: str) -> str:
    if text.strip().upper() in _by_heading():
        return text.strip().upper()
    likely = _likely_headings(text)
    same_key = next((name for name in likely if category_key(name) == category_key(text)), "")
    if same_key or read_phrase(text).about_words:  # "long words" are not "long things"
        return same_key
    return _first_with_gist(readings(text), likely)


def _with_same_gist(text: str) -> CategoryList | None:
    name = _first_with_gist([gist(text)], _likely_headings(text))
    return _by_heading()[name] if name and name not in _near_headings() else None


def _likely_headings(text: str) -> list[str]:
    """Working out every heading's gist would take a tenth of a second."""
    return [name for hint in hints(text) for name in _by_heading() if hint in name]


def _first_with_gist(wanted: list[Gist], headings: list[str]) -> str:
    return next((name for each in wanted for name in headings if gist(name) == each), "")


@cache
def _by_heading() -> dict[str, CategoryList]:
    """In capitals. Titles come first and near headings last, which is the order in which a match is preferred."""
    titles = {each.title.upper(): each for each in all_lists()}
    wordings = {name.upper(): each for each in all_lists() for name in each.names[1:]}
    return titles | wordings | _near_headings()


@cache
def _near_headings() -> dict[str, CategoryList]:
    return {name.upper(): each for each in all_lists() for name in each.near_headings}
