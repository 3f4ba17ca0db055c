"""Recording a turn: a play, a swap or a pass."""

from dataclasses import replace
from functools import partial

from device.flow.page import Action, Page
from device.flow.widgets import Item, menu
from device.games.classic import leftovers, lines
from device.games.classic.challenging import verdict
from device.games.classic.figures import board_of
from device.games.classic.scratch import ClassicMatch, glossary
from device.games.classic.swapping import how_many_swapped
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles
from engine.classic import game as classic


def next_play(match: ClassicMatch) -> ProposedPlay:
    game = match.game

    def accept(play: ProposedPlay) -> Page:
        match.record(classic.play(match.game, play.tiles, glossary(match)))
        match.scratch.second_play = play.next_play
        if match.game.turns[-1].withdrawn:
            return verdict(match)
        lines.announce_play(match, game.totals)
        if play.set_aside:
            match.say(lines.TAKE_THEM_OFF)
        return match.resume()

    return ProposedPlay(
        match=match,
        placer=game.players[game.next_player],
        board=game.board,
        seven_tile_bonus=True,
        accept=accept,
        no_new_tiles=partial(_no_new_tiles, match),
        sift=partial(leftovers.sift, game),
    )


def turn_items(match: ClassicMatch, back: Action) -> list[Item]:
    """The ways to take a turn without the camera."""
    game = match.game
    name = game.players[game.next_player]

    def swap(tiles: int) -> Page:
        match.record(classic.swap(match.game, tiles))
        match.say(f"{name} swaps.")
        return match.resume()

    def pass_turn() -> Page:
        match.record(classic.pass_turn(match.game))
        match.say(f"{name} passes.")
        return match.resume()

    return [
        Item("Swap tiles", partial(how_many_swapped, match, swap, back), name),
        Item("Pass", pass_turn, name, verb="Pass"),
        Item("Enter tiles by hand", partial(add_tiles, next_play(match))),
    ]


def _no_new_tiles(match: ClassicMatch, advice: str) -> Page:
    """The first row does no harm, since YES may have been pressed too soon, and may be pressed again."""
    items = [Item("Not ready yet", match.resume), *turn_items(match, partial(_no_new_tiles, match, advice))]
    prompt = f"No new tiles. {advice}".strip()
    page = menu("no new tiles", match.title, items, match.resume, prompt=prompt, figure=board_of(match.game))
    return replace(page, on_the_clock=True)
