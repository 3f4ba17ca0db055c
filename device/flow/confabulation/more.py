"""Confabulation's menu."""

from functools import partial

from device.flow.menus.options import end_item, in_game_items
from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.setup import CONFABULATION
from device.flow.table import Table
from device.flow.widgets import Item, menu
from engine.confabulation import game as confabulation


def game_items(table: Table, back: Action) -> list[Item]:
    game = table.confabulation
    items = []
    if any(sheet for round_ in game.rounds for sheet in round_.sheets):
        items.append(Item("See or correct any list", partial(_lists, table, back)))
    if not game.open_round:
        items.append(end_item(CONFABULATION, partial(end_game, table), back))
    return [*items, *in_game_items(table, back)]


def end_game(table: Table) -> Page:
    table.record(confabulation.end(table.confabulation))
    return table.resume()


def _lists(table: Table, back: Action) -> Page:
    game = table.confabulation

    def show(index: int, player: int) -> Page:
        table.scratch.reviewing = (index, player)
        return table.resume()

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
    return menu("lists", CONFABULATION, items, back, prompt="Whose list?")
