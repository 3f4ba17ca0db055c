"""Entering a player's name."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import count

from device.flow.completions import Suggest, starting_with
from device.flow.page import Action, Page
from device.flow.spelling import Keyboard, TextEntry
from device.fonts.coverage import undrawable
from device.store import Store
from engine.errors import RuleError
from engine.players import LONGEST_NAME, clean_name
from engine.words.categories.matching import list_for
from engine.words.lexicon import Lexicon

_RELATIONS = ("MUM", "MOM", "DAD", "GRANDMA", "GRANDPA", "GRANNY", "GRANDAD", "NANA", "AUNTIE", "UNCLE")
_NAME_LISTS = ("Boys' names", "Girls' names")


def ask_name(
    keyboard: Keyboard, lexicon: Lexicon, title: str, prompt: str, named: Callable[[str], Page], back: Action
) -> Page:
    def done(text: str) -> Page:
        return named(text.title() if text.isupper() or text.islower() else text)

    suggest = _first_names(lexicon)
    return TextEntry(keyboard, title, prompt, done, back, LONGEST_NAME, free=True, suggest=suggest, spaces=True).page()


@lru_cache(maxsize=1)
def _first_names(lexicon: Lexicon) -> Suggest:
    def likeliest_first() -> list[str]:
        lists = list(filter(None, map(list_for, _NAME_LISTS)))
        usual = set(_RELATIONS).union(*(each.common for each in lists))
        names = dict.fromkeys([*_RELATIONS, *(name for each in lists for name in each.words)])
        ranked = sorted(names, key=lambda name: (name not in usual, -lexicon.frequency(name)))
        return [name.title() for name in ranked]

    return starting_with(likeliest_first)


def check_drawable(name: str) -> None:
    if lacking := undrawable(name):
        raise RuleError(f"The screen cannot show {lacking!r}. Use Latin, Greek or Cyrillic letters.")


def saved_name(store: Store, text: str) -> str:
    """The name as it is saved, which it now is. "ann" is the Ann who played before."""
    name = clean_name(text)
    name = next((saved for saved in store.players() if saved.casefold() == name.casefold()), name)
    if name not in store.players():
        check_drawable(name)
    store.add_player(name)
    return name


def guest_name(store: Store, seated: Collection[str]) -> str:
    taken = {*seated, *store.players()}  # Naming tonight's guest must not rename last week's.
    return next(name for name in (f"Guest {number}" for number in count(1)) if name not in taken)
