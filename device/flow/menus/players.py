"""Setting up a game: who plays, who starts, and the house rules."""

from dataclasses import replace
from functools import partial
from itertools import count

from device.flow.page import Page
from device.flow.phrases import listed
from device.flow.setup import SKRABBIL, HouseRule, Setup
from device.flow.spelling import TextEntry
from device.flow.table import Table
from device.flow.views import Mood
from device.flow.widgets import Item, menu
from engine.players import LONGEST_NAME, clean_name
from engine.skrabbil.state import Mode, mode_for


def start(table: Table) -> Page:
    table.begin(table.setup.started())
    return table.resume()


def set_up(table: Table, game: str) -> Page:
    table.change_setup(replace(table.setup, game=game))
    return players_page(table)


def players_page(table: Table, selected: str = "") -> Page:
    """`selected` is the label to keep the cursor on, as rows come and go."""
    setup = table.setup
    items = []
    if 0 < len(setup.players) <= setup.most_players:
        items.append(Item("Start the game", partial(start, table), _line_up(setup), verb="Start"))
    for name in dict.fromkeys([*table.store.players(), *setup.players]):
        if name in setup.players:
            seat = f"seat {setup.players.index(name) + 1}"
            action = partial(_change, table, setup.unseat(name), name)
            items.append(Item(name, action, seat, mood=Mood.GOOD, verb="Sit out"))
        else:
            items.append(Item(name, partial(_seat, table, name), verb="Sit down"))
    items += [Item("New player", partial(_new_player, table)), Item("Add a guest", partial(_guest, table), verb="Add")]
    if setup.game == SKRABBIL and len(setup.players) > 1:
        rotated = replace(setup, players=(*setup.players[1:], setup.players[0]))
        items.append(
            Item("Who starts", partial(_change, table, rotated, "Who starts"), setup.players[0], verb="Change")
        )
    items.append(Item("House rules", partial(_house_rules, table)))
    labels = [item.label for item in items]
    prompt = f"Who is playing? Up to {setup.most_players}, going clockwise."
    index = labels.index(selected) if selected in labels else 0
    return menu("players", setup.game, items, table.resume, prompt=prompt, selected=index, at_rest=True)


def saved_name(table: Table, text: str) -> str:
    """The name as it is saved, which it now is. "ann" is the Ann who played before."""
    name = clean_name(text)
    name = next((saved for saved in table.family_store.players() if saved.casefold() == name.casefold()), name)
    table.family_store.add_player(name)
    return name


def _line_up(setup: Setup) -> str:
    if setup.game != SKRABBIL:
        return listed(setup.players) if len(setup.players) <= 3 else f"{len(setup.players)} players"
    mode = mode_for(len(setup.players))
    return f"{mode}: partners sit opposite" if mode is Mode.KLASSIC else str(mode)


def _change(table: Table, setup: Setup, selected: str) -> Page:
    table.change_setup(setup)
    return players_page(table, selected)


def _seat(table: Table, name: str) -> Page:
    return _change(table, table.setup.seat(name), name)


def _guest(table: Table) -> Page:
    name = next(name for name in (f"Guest {number}" for number in count(1)) if name not in table.setup.players)
    return _change(table, table.setup.seat(name), "Add a guest")


def _new_player(table: Table) -> Page:
    back = partial(players_page, table, "New player")

    def named(text: str) -> Page:
        if not text.strip():
            return back()
        name = saved_name(table, text.title() if text.isupper() or text.islower() else text)
        full = len(table.setup.players) >= table.setup.most_players
        return players_page(table, name) if full else _change(table, table.setup.seat(name), "New player")

    return TextEntry(table, table.setup.game, "The new player's name", named, back, LONGEST_NAME, free=True).page()


def _house_rules(table: Table, selected: int = 0) -> Page:
    def cycle(index: int, rule: HouseRule, value: object) -> Page:
        values = list(rule.choices)
        table.change_setup(table.setup.with_rule(rule, values[(values.index(value) + 1) % len(values)]))
        return _house_rules(table, index)

    items = [
        Item(rule.label, partial(cycle, index, rule, value), rule.choices[value], verb="Change", repeats=True)
        for index, (rule, value) in enumerate(table.setup.house_rules())
    ]
    return menu("house rules", "House rules", items, partial(players_page, table), selected=selected)
