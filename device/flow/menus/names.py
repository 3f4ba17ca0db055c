"""Entering a player's name, and changing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from device.flow.completions import Suggest, starting_with
from device.flow.evening import Evening
from device.flow.page import Action, Page
from device.flow.spelling import TextEntry
from device.flow.widgets import Item, menu
from device.fonts.coverage import undrawable
from engine.errors import RuleError
from engine.players import LONGEST_NAME, clean_name
from engine.words.categories.matching import list_for
from engine.words.lexicon import Lexicon

_RELATIONS = ("MUM", "MOM", "DAD", "GRANDMA", "GRANDPA", "GRANNY", "GRANDAD", "NANA", "AUNTIE", "UNCLE")
_NAME_LISTS = ("Boys' names", "Girls' names")


def ask_name(evening: Evening, title: str, prompt: str, named: Callable[[str], Page], back: Action) -> Page:
    def done(text: str) -> Page:
        if not text.strip():
            return back()
        return named(text.title() if text.isupper() or text.islower() else text)

    suggest = _first_names(evening.lexicon)
    return TextEntry(evening, title, prompt, done, back, LONGEST_NAME, free=True, suggest=suggest, spaces=True).page()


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


def choose_whom_to_rename(evening: Evening) -> Page:
    assert evening.match
    players = evening.match.game.players
    here = partial(choose_whom_to_rename, evening)
    items = [
        Item(name, partial(ask_new_name, evening, name, lambda _: here(), here), verb="Rename") for name in players
    ]
    return menu("rename", "Players", items, evening.resume, prompt="Whose name?", leave="Done")


def ask_new_name(evening: Evening, old: str, renamed: Callable[[str], Page], back: Action) -> Page:
    return ask_name(
        evening, "Players", f"The new name for {old}", lambda new: renamed(_rename(evening, old, new)), back
    )


def _rename(evening: Evening, old: str, text: str) -> str:
    """In their saved games and records, at the table, and on their phone."""
    new, store = clean_name(text), evening.store
    check_drawable(new)
    evening.preferences.rename_player(old, new)
    if evening.match:
        evening.match.reload()
    evening.tonight.games = {game_id: store.load(game_id)[1] for game_id in evening.tonight.games}
    phones = evening.phones
    if phones.seats and phones.seats.named(old) and not phones.seats.named(new):
        with phones.changing() as seats:
            seats.seats = [replace(seat, name=new) if seat.name == old else seat for seat in seats.seats]
    return new
