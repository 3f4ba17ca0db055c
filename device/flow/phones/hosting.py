"""Setting up a game from the host's phone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec import Struct

from device.flow.evening import Evening
from device.flow.kit import HouseRule, Json
from device.flow.menus import players
from device.flow.moves import Move
from device.flow.page import Page
from device.flow.phones.requests import MalformedError
from device.flow.phones.seats import Seat
from device.flow.setup import Setup
from engine.errors import RuleError


class _Game(Struct):
    game: str


class _Sitter(Struct):
    name: str
    playing: bool


class _Setting(Struct):
    choice: str


def set_up_moves(evening: Evening, page: Page) -> Iterator[Move]:
    setup, host = evening.preferences.setup, evening.phones.hosts
    change = partial(change_setup, evening, page)

    def choose_game(_: Seat, chosen: _Game) -> Page | None:
        if chosen.game not in evening.kits:
            raise MalformedError("There is no such game.")
        return change(replace(setup, kit=evening.kits[chosen.game]))

    def sit(_: Seat, sitter: _Sitter) -> Page | None:
        if sitter.playing:
            return change(setup.seat(players.saved_name(evening, sitter.name)))
        return change(setup.unseat(sitter.name))

    def set_rule(rule: HouseRule, _: Seat, setting: _Setting) -> Page | None:
        values = {label: value for value, label in rule.choices.items()}
        if setting.choice not in values:
            raise RuleError("There is no such house rule.")
        return change(setup.with_rule(rule, values[setting.choice]))

    yield Move("choosegame", "Game", host, choose_game, takes=_Game)
    yield Move("sit", "Players", host, sit, takes=_Sitter)
    for rule, _ in setup.house_rules():
        yield Move("setrule", rule.label, host, partial(set_rule, rule), {"key": rule.key}, _Setting)
    line_up = {"game": setup.kit.title, "players": ", ".join(setup.players)}
    yield Move("start", "Start the game", host, lambda _seat, _given: players.start(evening), line_up)


def change_setup(evening: Evening, page: Page, setup: Setup) -> Page | None:
    """Show the change on the device, unless it is in use."""
    evening.preferences.change_setup(setup)
    return players.players_page(evening) if page.at_rest and not page.stays_up else None


def setup_view(evening: Evening) -> Json:
    setup = evening.preferences.setup
    return {
        "games": list(evening.kits),
        "game": setup.kit.title,
        "players": setup.players,
        "others": [name for name in evening.store.players() if name not in setup.players],
        "rules": [
            {"key": rule.key, "label": rule.label, "choices": list(rule.choices.values()), "value": rule.choices[value]}
            for rule, value in setup.house_rules()
        ],
    }
