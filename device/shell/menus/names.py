"""Changing a player's name."""

from dataclasses import replace
from functools import partial

from device.flow.names import ask_name, check_drawable
from device.flow.page import Action, Page
from device.flow.widgets import Item, menu
from device.shell.evening import Evening
from engine.players import clean_name


def choose_whom_to_rename(evening: Evening) -> Page:
    assert evening.match
    here = partial(choose_whom_to_rename, evening)
    ask = partial(ask_new_name, evening, back=here)
    items = [Item(name, partial(ask, name), verb="Rename") for name in evening.match.game.players]
    return menu("rename", "Players", items, evening.resume, prompt="Whose name?", leave="Done")


def ask_new_name(evening: Evening, old: str, back: Action) -> Page:
    def named(text: str) -> Page:
        _rename(evening, old, text)
        return back()

    return ask_name(evening.keyboard, evening.lexicon, "Players", f"The new name for {old}", named, back)


def _rename(evening: Evening, old: str, text: str) -> None:
    """In their saved games and records, at the table, and on their phone."""
    new, store = clean_name(text), evening.store
    check_drawable(new)
    evening.preferences.rename_player(old, new)
    evening.games_changed()
    if evening.match:
        evening.match.reload()
    evening.finished = {game_id: store.load(game_id)[1] for game_id in evening.finished}
    phones = evening.phones
    if phones.seats and phones.seats.named(old) and not phones.seats.named(new):
        with phones.changing() as seats:
            seats.seats = [replace(seat, name=new) if seat.name == old else seat for seat in seats.seats]
