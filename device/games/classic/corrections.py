"""Looking through the turns, and correcting any of them."""

from dataclasses import replace
from functools import partial

from device.flow.page import Action, Page
from device.flow.widgets import Item, menu
from device.games.classic.challenging import overrule
from device.games.classic.figures import board_as_played, turn_items
from device.games.classic.plays import announce_correction, correction, how_many_swapped
from device.games.classic.scratch import ClassicMatch, glossary
from device.games.crossword.tiles import add_tiles, review
from engine.classic import game as classic
from engine.classic.state import Kind


def choose_turn(match: ClassicMatch, back: Action) -> Page:
    items = turn_items(match.game, lambda index: _turn(match, index, partial(choose_turn, match, back)))
    return replace(menu("turns", match.title, items, back, prompt="Which turn?"), on_the_clock=False)


def _turn(match: ClassicMatch, index: int, back: Action) -> Page:
    game, here = match.game, partial(_turn, match, index, back)
    turn = game.turns[index]
    announce = partial(announce_correction, match, index)

    def no_play(swapped: int) -> Page:
        question = f"Was turn {index + 1}, by {game.players[turn.player]}, a {'swap' if swapped else 'pass'}?"
        return match.rule(classic.correct_to_no_play(game, index, swapped, glossary(match)), question, announce)

    if turn.kind is Kind.PLAY:
        items = [Item("Correct the tiles", partial(review, correction(match, index)))]
    else:
        items = [Item("It was a play", partial(add_tiles, correction(match, index), here))]
    if turn.challenge:
        result = "it stands" if turn.withdrawn else "it comes off"
        items.append(Item("Overrule the challenge", partial(overrule, match, index, announce), result))
    items.append(Item("It was a swap", partial(how_many_swapped, match, no_play, here)))
    if turn.kind is not Kind.PASS:
        items.append(Item("It was a pass", partial(no_play, 0)))
    prompt = f"Turn {index + 1}, by {game.players[turn.player]}"
    return menu("turn", match.title, items, back, prompt=prompt, figure=board_as_played(game, index))
