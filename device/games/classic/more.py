"""Classic's menu: the challenge, the other ways to take a turn, and corrections."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from device.flow.moves import Move, menu_items
from device.flow.page import Page
from device.flow.widgets import Item, menu
from device.games.classic import challenging
from device.games.classic.corrections import choose_turn, correction
from device.games.classic.ending import ending_now, how_did_it_end, rack_items
from device.games.classic.figures import board_of
from device.games.classic.plays import turn_items
from device.games.classic.scratch import ClassicMatch
from device.games.crossword.correcting import correct_move


def moves(match: ClassicMatch) -> Iterator[Move]:
    game = match.game
    if game.over:
        return
    if game.challengers:
        yield challenging.move(match)
    latest = game.turns[-1].words[0].text if game.turns and game.turns[-1].tiles else ""
    # The latest play can be corrected even if it was withdrawn, since its verdict shows it.
    shown = [*(turn.standing_tiles for turn in game.turns[:-1]), *(dict(turn.tiles) for turn in game.turns[-1:])]
    yield correct_move(game.players, shown, partial(correction, match), latest)


def more(match: ClassicMatch) -> Page:
    game, here, ending = match.game, partial(more, match), ending_now(match)
    items = menu_items(moves(match))
    # A swap or a pass is likelier than a correction, and a challenge cannot wait.
    at = int(bool(game.challengers))
    items[at:at] = rack_items(match, ending, here) if ending else turn_items(match, here)
    if game.turns:
        items.append(Item("Correct any turn", partial(choose_turn, match, here)))
    items.append(Item("How it ended" if ending else "End the game", partial(how_did_it_end, match, here)))
    page = menu("classic menu", match.title, [*items, *match.device_items(here)], match.resume, figure=board_of(game))
    return replace(page, on_the_clock=not ending)
