"""Recording which werds the first guesser got, which decides what a steal is worth."""

from collections.abc import Callable
from functools import partial

from device.flow.page import Action, Page
from device.flow.views import Mood
from device.flow.widgets import Item, menu
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.scratch import SkrabbilMatch


def which_were_got(match: SkrabbilMatch, index: int, done: Callable[[frozenset[int]], Page], back: Action) -> Page:
    game = match.game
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
                "guessed" if at in got else "",
                werd.points,
                Mood.GOOD if at in got else Mood.PLAIN,
            )
            for at, werd in enumerate(turn.werds)
        ]
        prompt = f"Which did {game.players[guesser]} get first?"
        return menu("which were got", match.title, items, back, prompt=prompt, figure=board_of(game, index))

    return ask(frozenset())
