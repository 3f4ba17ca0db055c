"""Recording which werds the first guesser got, which decides what a steal is worth."""

from collections.abc import Callable
from functools import partial

from device.flow.page import Action, Page
from device.flow.setup import SKRABBIL
from device.flow.skrabbil.figures import board_of
from device.flow.views import Mood
from device.flow.widgets import Item, menu
from engine.skrabbil.state import Skrabbil


def which_were_got(game: Skrabbil, index: int, done: Callable[[frozenset[int]], Page], back: Action) -> Page:
    turn = game.turns[index]
    guesser = game.guesser(turn)
    if len(turn.werds) == 1 or guesser is None:
        return done(frozenset())

    def ask(got: frozenset[int]) -> Page:
        if got and len(got) == len(turn.werds) - 1:
            return done(got)
        items = [Item("That is all" if got else "None of them", partial(done, got))]
        items += [
            Item(
                werd.text,
                partial(ask, got ^ {at}),
                "guessed" * (at in got),
                werd.points,
                Mood.GOOD if at in got else Mood.PLAIN,
            )
            for at, werd in enumerate(turn.werds)
        ]
        prompt = f"Which did {game.players[guesser]} get first?"
        return menu("which were got", SKRABBIL, items, back, prompt=prompt, figure=board_of(game, index))

    return ask(frozenset())
