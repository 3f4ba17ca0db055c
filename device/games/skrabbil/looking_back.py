"""A game's turns, on the device and in its recap."""

from collections.abc import Callable
from functools import partial

from device.flow.page import Action, Page
from device.flow.views import Json, Message
from device.flow.widgets import Item, menu, tell
from device.games.crossword.figure import PREMIUMS
from device.games.skrabbil.figures import board_of
from engine.skrabbil.account import account, ledger
from engine.skrabbil.state import Skrabbil


def turn_items(game: Skrabbil, chosen: Callable[[int], Page]) -> list[Item]:
    """Each play, with what it scored."""
    return [
        Item(
            f"{index + 1}. {turn.werds[0].text}",
            partial(chosen, index),
            f"by {game.players[turn.placer]}, {account(game, turn)}",
            turn.scored,
            figure=board_of(game, index),
        )
        for index, turn in enumerate(game.turns)
        if turn.tiles
    ]


def look_back(game: Skrabbil, back: Action, selected: int = 0) -> Page:
    def werds(index: int) -> Page:
        turn = game.turns[index]
        lines = [f"{werd.text} means {werd.meaning.lower()}." for werd in turn.werds if werd.meaning]
        lines.append(f"Played by {game.players[turn.placer]}, and {account(game, turn)}.")
        here = partial(look_back, game, back, sum(bool(earlier.tiles) for earlier in game.turns[:index]))
        message = Message(", ".join(werd.text for werd in turn.werds), tuple(lines))
        return tell("past turn", "Past games", message, here, figure=board_of(game, index))

    if not game.board:
        return tell("empty", "Past games", Message("No tiles were played"), back)
    return menu("past board", "Past games", turn_items(game, werds), back, selected=selected)


def recap(game: Skrabbil) -> Json:
    return {
        "board": game.board,
        "premiums": PREMIUMS,
        "account": partial(account, game),
        "ledger": partial(ledger, game),
    }
