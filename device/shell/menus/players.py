"""Setting up a game: who plays, who starts, and the house rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.flow.house_rules import HouseRule, house_rules_menu
from device.flow.kit import GameKit
from device.flow.names import ask_name, guest_name, saved_name
from device.flow.page import Page
from device.flow.views import Mood
from device.flow.widgets import Item, menu
from device.shell.evening import Evening
from device.shell.menus.opening import start
from device.shell.setup import Setup

START = "Start the game"


def set_up(evening: Evening, kit: GameKit[Any, Any]) -> Page:
    evening.preferences.change_setup(replace(evening.preferences.setup, kit=kit))
    return players_page(evening)


def players_page(evening: Evening, selected: str = START) -> Page:
    """`selected` is the label to keep the cursor on, as rows come and go."""
    setup = evening.preferences.setup
    items = []
    for name in dict.fromkeys([*evening.store.players(), *setup.players]):
        if name in setup.players:
            seat = f"seat {setup.players.index(name) + 1}"
            action = partial(_change, evening, setup.unseat(name), name)
            items.append(Item(name, action, seat, mood=Mood.GOOD, verb="Sit out"))
        else:
            items.append(Item(name, partial(_seat, evening, name), verb="Sit down"))
    items += [
        Item("New player", partial(_new_player, evening)),
        Item("Add a guest", partial(_guest, evening), "to be named later", verb="Add", repeats=True),
    ]
    if setup.can_start:
        items.append(Item(START, partial(start, evening), setup.kit.line_up(setup.players), verb="Start"))
    if setup.kit.takes_turns and len(setup.players) > 1:
        rotated = replace(setup, players=(*setup.players[1:], setup.players[0]))
        rotate = partial(_change, evening, rotated, "Who starts")
        items.append(Item("Who starts", rotate, setup.players[0], verb="Change"))
    items.append(Item("House rules", partial(_house_rules, evening)))
    labels = [item.label for item in items]
    fewest = setup.kit.rulebook.players[0]
    prompt = f"Who is playing? {fewest if fewest > 1 else 'Up'} to {setup.most_players}, going clockwise."
    index = labels.index(selected) if selected in labels else 0
    return menu("players", setup.kit.title, items, evening.resume, prompt=prompt, selected=index, at_rest=True)


def _change(evening: Evening, setup: Setup, selected: str) -> Page:
    evening.preferences.change_setup(setup)
    return players_page(evening, selected)


def _seat(evening: Evening, name: str) -> Page:
    return _change(evening, evening.preferences.setup.seat(name), name)


def _guest(evening: Evening) -> Page:
    setup = evening.preferences.setup
    return _change(evening, setup.seat(guest_name(evening.store, setup.players)), "Add a guest")


def _new_player(evening: Evening) -> Page:
    setup, back = evening.preferences.setup, partial(players_page, evening, "New player")

    def named(text: str) -> Page:
        name = saved_name(evening.store, text)
        return players_page(evening, name) if setup.is_full else _change(evening, setup.seat(name), "New player")

    return ask_name(evening.keyboard, evening.lexicon, setup.kit.title, "The new player's name", named, back)


def _house_rules(evening: Evening, selected: int = 0) -> Page:
    setup = evening.preferences.setup
    offered = setup.kit.house_rules(setup.players)

    def change(rule: HouseRule, value: object) -> Page:
        evening.preferences.change_setup(setup.with_rule(rule, value))
        return _house_rules(evening, offered.index(rule))

    return house_rules_menu(offered, setup.rules, change, partial(players_page, evening), selected)
