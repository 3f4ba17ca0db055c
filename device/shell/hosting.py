"""Who sits at the table, and setting up a game from the host's phone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec import Struct

from device.flow.house_rules import HouseRule
from device.flow.moves import Move, closed
from device.flow.names import saved_name
from device.flow.page import Page
from device.shell.evening import Evening
from device.shell.menus import players
from device.shell.menus.opening import carry_on, start
from device.shell.setup import Setup
from engine.errors import RuleError

SET_UP_VERBS = ("choosegame", "sit", "setstarter", "setrule", "start", "carryon")


class _Game(Struct):
    game: str


class _Sitter(Struct):
    name: str
    playing: bool


class _Starter(Struct):
    name: str


class _Setting(Struct):
    choice: str


def set_up_moves(evening: Evening, page: Page) -> Iterator[Move]:
    if evening.match:
        yield from (closed(verb, "A game is in play, so it is too late for that.") for verb in SET_UP_VERBS)
        return
    setup, host = evening.preferences.setup, evening.phones.hosts
    change = partial(change_setup, evening, page)

    def choose_game(_: str, chosen: _Game) -> Page | None:
        if chosen.game not in evening.kits:
            raise RuleError("There is no such game.")
        return change(replace(setup, kit=evening.kits[chosen.game]))

    def sit(_: str, sitter: _Sitter) -> Page | None:
        if sitter.playing:
            return change(setup.seat(saved_name(evening.store, sitter.name)))
        return change(setup.unseat(sitter.name))

    def set_starter(_: str, starter: _Starter) -> Page | None:
        if starter.name not in setup.players:
            raise RuleError("Only someone who is playing can start.")
        first = setup.players.index(starter.name)
        return change(replace(setup, players=(*setup.players[first:], *setup.players[:first])))

    def set_rule(rule: HouseRule, _: str, setting: _Setting) -> Page | None:
        values = {label: value for value, label in rule.choices.items()}
        if setting.choice not in values:
            raise RuleError("There is no such house rule.")
        return change(setup.with_rule(rule, values[setting.choice]))

    def go_back_to(game_id: int, _name: str, _given: None) -> Page:
        return carry_on(evening, game_id)

    yield Move("choosegame", "Game", host, choose_game, takes=_Game)
    yield Move("sit", "Players", host, sit, takes=_Sitter)
    if setup.kit.takes_turns and len(setup.players) > 1:
        yield Move("setstarter", "Who starts", host, set_starter, takes=_Starter)
    for rule, _ in setup.house_rules():
        yield Move("setrule", rule.label, host, partial(set_rule, rule), {"key": rule.key}, _Setting)
    line_up = {"game": setup.kit.title, "players": ", ".join(setup.players)}
    yield Move("start", "Start the game", host, lambda _name, _given: start(evening), line_up)
    for saved in evening.unfinished_games() if host else ():
        scores = ", ".join(f"{side.name} {side.points}" for side in saved.summary.sides)
        label = f"{saved.summary.title}, {saved.started[:10]}: {scores}"
        yield Move("carryon", label, host, partial(go_back_to, saved.id), {"game": saved.id})


def seat_moves(evening: Evening, page: Page) -> Iterator[Move]:
    """Leaving, and going on without a phone that has stopped answering."""
    phones = evening.phones

    def leave(name: str, _: None) -> Page | None:
        phones.free(name)
        return None if evening.match else change_setup(evening, page, evening.preferences.setup.unseat(name))

    def take_over(name: str, _: None) -> None:
        phones.make_host(name)
        evening.announcer.say(f"The host is now: {name}.")

    def free(silent: str, _name: str, _given: None) -> None:
        phones.free(silent)
        evening.announcer.say(f"This seat is free: {silent}.")

    move = partial(Move, lasts=True, interrupts=False)
    stays = "You stay in the game, and your words go to the next phone that takes your name."
    confirm = stays if evening.match else "You will be left out of the next game, unless you join again."
    yield move("leave", "Leave this seat", phones.names, leave, confirm=confirm)
    for name in phones.silent:
        why = f"{name}'s phone is not answering."
        if name in phones.hosts:
            others = [other for other in phones.names if other != name]
            yield move("takeover", "Take over as host", others, take_over, {"name": name}, confirm=why)
        else:
            why += " Their words go to the next phone that takes the name."
            yield move("free", f"Free {name}'s seat", phones.hosts, partial(free, name), {"name": name}, confirm=why)


def change_setup(evening: Evening, page: Page, setup: Setup) -> Page | None:
    """Show the change on the device, unless it is in use."""
    evening.preferences.change_setup(setup)
    return players.players_page(evening) if page.at_rest and not page.stays_up else None
