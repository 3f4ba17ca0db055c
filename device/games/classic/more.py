"""Classic's menu: the challenge, the other ways to take a turn, and corrections."""

from functools import partial

from device.flow.menus.options import in_game_items
from device.flow.page import Page
from device.flow.widgets import Item, menu
from device.games.classic.challenging import who_challenges
from device.games.classic.corrections import choose_turn, correction
from device.games.classic.ending import ending_now, how_did_it_end, rack_items
from device.games.classic.figures import board_of
from device.games.classic.plays import turn_items
from device.games.classic.scratch import ClassicMatch
from device.games.crossword.tiles import review


def more(match: ClassicMatch) -> Page:
    game, here, ending = match.game, partial(more, match), ending_now(match)
    last = game.turns[-1] if game.turns else None
    items = []
    if last and game.challengers:
        items.append(Item("Challenge", partial(who_challenges, match), f"{game.players[last.player]}'s play"))
    items += rack_items(match, ending, here) if ending else turn_items(match, here)
    if last and last.tiles:
        correct = partial(review, correction(match, len(game.turns) - 1))
        items.append(Item("Correct the tiles", correct, last.words[0].text))
    if last:
        items.append(Item("Correct any turn", partial(choose_turn, match, here)))
    items.append(Item("How it ended" if ending else "End the game", partial(how_did_it_end, match, here)))
    items += in_game_items(match, here)
    return menu("classic menu", match.kit.title, items, match.resume, figure=board_of(game))
