"""Between rounds, people come and go, and the time or the number of cards can change (C17, C18)."""

from functools import partial

from device.flow.house_rules import HouseRule, house_rules_menu
from device.flow.names import ask_name, guest_name, saved_name
from device.flow.page import Page
from device.flow.views import Mood
from device.flow.widgets import Item, menu
from device.games.confabulation.house_rules import BETWEEN_ROUNDS, for_player
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation
from engine.confabulation.events import TableChanged
from engine.confabulation.state import MOST_PLAYERS

TITLE = "Who is playing"


def table_items(match: ConfabulationMatch) -> list[Item]:
    return [
        Item(TITLE, partial(_players, match), "join, sit out or leave", host_only=True),
        Item("Time, cards and spelling", partial(_rules, match), "for the rounds to come", host_only=True),
    ]


def _players(match: ConfabulationMatch, selected: int = 0) -> Page:
    game = match.game

    def change(event: TableChanged, news: str, row: int) -> Page:
        match.record(event)
        match.say(news)
        return _players(match, row)

    def toggle(player: int) -> Page:
        name, away = game.players[player], player not in game.away
        news = f"{name}, sitting out. You keep any points." if away else f"Welcome back, {name}."
        return change(confabulation.set_away(game, player, away=away), news, player)

    def join(name: str) -> Page:
        if name in game.players:
            player = game.players.index(name)
            return toggle(player) if player in game.away else _players(match, player)
        event = confabulation.join(game, name)
        match.store.add_player(name)
        return change(event, f"Welcome, {name}.", len(game.players))

    def remove(player: int) -> Page:
        return change(confabulation.remove(game, player), f"{game.players[player]} is out of this game.", 0)

    def named(text: str) -> Page:
        return join(saved_name(match.store, text))

    def new_player() -> Page:
        return ask_name(match.keyboard, match.lexicon, TITLE, "The new player's name", named, partial(_players, match))

    items = [
        Item(name, partial(toggle, player), "sitting out", verb="Come back")
        if player in game.away
        else Item(name, partial(toggle, player), "playing", mood=Mood.GOOD, verb="Sit out or leave")
        for player, name in enumerate(game.players)
    ]
    if len(game.players) < MOST_PLAYERS:
        newest_first = reversed(match.store.players())  # Whoever has just joined by phone.
        items += [
            Item(name, partial(join, name), "not in this game", verb="Join")
            for name in newest_first
            if name not in game.players
        ]
        items += [
            Item("New player", new_player),
            Item("Add a guest", lambda: join(guest_name(match.store, game.players)), verb="Add"),
        ]
    items += [
        Item(f"Remove {name}", partial(remove, player), "added by mistake", verb="Remove")
        for player, name in enumerate(game.players)
        if confabulation.can_remove(game, player) and game.playing != [player]
    ]
    return menu("seating", TITLE, items, match.resume, selected=selected, leave="Done")


def _rules(match: ConfabulationMatch, selected: int = 0) -> Page:
    game = match.game
    rules = [*BETWEEN_ROUNDS, *(rule for player in game.playing for rule in for_player(game.players[player]))]

    def change(rule: HouseRule, value: object) -> Page:
        match.record(confabulation.change_rules(game, rule.set_in(game.rules, value)))
        return _rules(match, rules.index(rule))

    return house_rules_menu(rules, game.rules, change, match.resume, selected)
