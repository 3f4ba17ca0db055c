"""Changing a player's name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from device.flow.names import ask_name, check_drawable
from device.flow.page import Action, Page
from device.flow.widgets import Item, menu
from device.shell.evening import Evening
from engine.players import clean_name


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
        evening.keyboard,
        evening.lexicon,
        "Players",
        f"The new name for {old}",
        lambda new: renamed(_rename(evening, old, new)),
        back,
    )


def _rename(evening: Evening, old: str, text: str) -> str:
    """In their saved games and records, at the table, and on their phone."""
    new, store = clean_name(text), evening.store
    check_drawable(new)
    evening.preferences.rename_player(old, new)
    evening.games_changed()
    if evening.match:
        evening.match.reload()
    evening.finished.games = {game_id: store.load(game_id)[1] for game_id in evening.finished.games}
    phones = evening.phones
    if phones.seats and phones.seats.named(old) and not phones.seats.named(new):
        with phones.changing() as seats:
            seats.seats = [replace(seat, name=new) if seat.name == old else seat for seat in seats.seats]
    return new
