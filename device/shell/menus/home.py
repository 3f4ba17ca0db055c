"""The first page, and the main menu."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.flow.kit import GameKit
from device.flow.names import guest_name
from device.flow.page import Choice, Page
from device.flow.phrases import listed
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu
from device.shell.evening import Evening
from device.shell.menus import memories, options, players
from device.shell.menus.help import how_to_play
from device.shell.menus.joining import join_by_phone
from device.shell.menus.opening import practise, start

TITLE = "Wordwarden"


def home(evening: Evening) -> Page:
    setup = evening.preferences.setup
    if setup.can_start:
        return Page(
            "home",
            TITLE,
            Message("Same as last time?", (setup.kit.title, listed(setup.players)), Mood.ASKING),
            no=Choice("Change", partial(_choose_game, evening)),
            more=Choice("Menu", partial(main_menu, evening)),
            yes=Choice("Play", partial(start, evening)),
            at_rest=True,
        )
    for kit in evening.kits.values():
        if kit.with_no_equipment and not evening.readers.has_camera:
            return _first_game(evening, kit, kit.with_no_equipment)
    return main_menu(evening)


def _first_game(evening: Evening, kit: GameKit[Any, Any], offer: Message) -> Page:
    setup = replace(evening.preferences.setup, kit=kit)

    def alone() -> Page:
        evening.preferences.change_setup(replace(setup, players=(guest_name(evening.store, ()),)))
        return start(evening)

    def with_phones() -> Page:
        evening.preferences.change_setup(setup)
        return join_by_phone(evening, evening.resume)

    return Page(
        "first game",
        TITLE,
        offer,
        no=Choice("Menu", partial(main_menu, evening)),
        more=Choice("With phones", with_phones),
        yes=Choice("Play alone", alone),
        at_rest=True,
    )


def main_menu(evening: Evening) -> Page:
    here = partial(main_menu, evening)

    def choose_help() -> Page:
        games = [Item(title, partial(how_to_play, kit, choose_help)) for title, kit in evening.kits.items()]
        return menu("choose help", "How to play", games, here)

    def choose_practice() -> Page:
        games = [Item(title, partial(practise, evening, kit)) for title, kit in evening.kits.items()]
        return menu("choose practice", "Practice table", games, here, prompt="Which game? Nothing here is saved.")

    items = [
        *(Item(f"Play {title}", partial(players.set_up, evening, kit)) for title, kit in evening.kits.items()),
        Item("How to play", choose_help),
        Item("Join by phone", partial(join_by_phone, evening, here)),
        *(item for kit in evening.kits.values() for item in kit.menu_items(evening.store, evening.announcer, here)),
        Item("Players and records", partial(memories.records, evening, here)),
        Item("Past games", partial(memories.past_games, evening, here)),
        Item("Practice table", choose_practice),
        Item("Sound, screen and camera", partial(options.options, evening, here)),
        options.leave_item(evening, here),
    ]
    return menu("main menu", TITLE, items, evening.resume, at_rest=True)


def _choose_game(evening: Evening) -> Page:
    items = [Item(title, partial(players.set_up, evening, kit)) for title, kit in evening.kits.items()]
    last_time = list(evening.kits).index(evening.preferences.setup.kit.title)
    return menu("choose game", TITLE, items, evening.resume, prompt="Which game?", selected=last_time)
