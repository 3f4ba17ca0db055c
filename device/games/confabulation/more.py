"""Confabulation's menu."""

from functools import partial

from device.flow.menus.options import end_item, in_game_items
from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.widgets import Item, menu
from device.games.confabulation.scratch import ConfabulationMatch
from engine.confabulation import game as confabulation


def game_items(match: ConfabulationMatch, back: Action) -> list[Item]:
    game = match.game
    items = []
    if any(sheet for round_ in game.rounds for sheet in round_.sheets):
        items.append(Item("See or correct any list", partial(_lists, match, back)))
    if not game.open_round:
        items.append(end_item(match.kit.title, partial(end_game, match), back))
    return [*items, *in_game_items(match, back)]


def end_game(match: ConfabulationMatch) -> Page:
    return match.make(confabulation.end(match.game))


def _lists(match: ConfabulationMatch, back: Action) -> Page:
    game = match.game

    def show(index: int, player: int) -> Page:
        match.scratch.reviewing = (index, player)
        return match.resume()

    items = [
        Item(
            name,
            partial(show, index, player),
            f"{index + 1}. {sentence(round_.category.text)}",
            game.points(round_, player),
        )
        for index, round_ in reversed(list(enumerate(game.rounds)))
        for player, name in enumerate(game.players)
        if round_.sheets[player]
    ]
    return menu("lists", match.kit.title, items, back, prompt="Whose list?")
