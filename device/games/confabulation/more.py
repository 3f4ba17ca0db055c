"""Confabulation's menu."""

from functools import partial

from device.flow.page import Action, Page
from device.flow.phrases import sentence
from device.flow.widgets import Item, end_item, menu
from device.games.confabulation.photographing import TablePhoto
from device.games.confabulation.scratch import ConfabulationMatch
from device.games.confabulation.seating import table_items
from engine.confabulation import game as confabulation
from engine.confabulation.state import Stage


def more(match: ConfabulationMatch) -> Page:
    return menu("confabulation menu", match.title, game_items(match, partial(more, match)), match.resume)


def game_items(match: ConfabulationMatch, back: Action) -> list[Item]:
    game, items = match.game, []
    between_rounds = not (game.open_round or game.over or match.scratch.correcting is not None)
    if between_rounds and game.rounds and match.readers.has_camera:
        photo = TablePhoto(match, len(game.rounds) - 1)
        items.append(Item("Add a late list", photo.read, f"to round {len(game.rounds)}"))
    if between_rounds:
        items += table_items(match)
    if game.steps:
        items.append(Item("See or correct any list", partial(_rounds, match, back)))
    if between_rounds:
        items.append(end_item(match.title, partial(end_game, match), back))
    return [*items, *match.device_items(back)]


def end_game(match: ConfabulationMatch) -> Page:
    return match.rule(confabulation.end(match.game), "End the game?")


def _rounds(match: ConfabulationMatch, back: Action) -> Page:
    def show(index: int) -> Page:
        match.scratch.correcting, match.scratch.opened = index, None
        return match.resume()

    items = [
        Item(f"{index + 1}. {sentence(round_.category.text)}", partial(show, index))
        for index, round_ in enumerate(match.game.rounds)
        if round_.stage is Stage.CLOSED
    ]
    return menu("rounds", match.title, items[::-1], back, prompt="Which round?") if items[1:] else show(0)
