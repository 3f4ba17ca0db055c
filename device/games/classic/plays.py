"""Recording a turn: a play, a correction to one, a swap or a pass."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import digits

from device.flow.page import Action, Page
from device.flow.phrases import count
from device.flow.spelling import pick_symbol
from device.flow.views import Message, Mood
from device.flow.widgets import Item, menu
from device.games.classic import leftovers, lines
from device.games.classic.challenging import verdict
from device.games.classic.figures import board_of
from device.games.classic.scratch import ClassicMatch, glossary
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles
from engine.classic import game as classic
from engine.crossword.scoring import RACK


def next_play(match: ClassicMatch) -> ProposedPlay:
    game = match.game

    def accept(play: ProposedPlay) -> Page:
        match.record(classic.play(match.game, play.tiles, glossary(match)))
        match.scratch.second_play = play.next_play
        if match.game.turns[-1].withdrawn:
            return verdict(match, correction(match, len(match.game.turns) - 1))
        lines.announce_play(match, game.totals)
        if play.set_aside:
            match.say(lines.TAKE_THEM_OFF)
        return match.resume()

    no_tiles, sift = partial(_no_new_tiles, match), partial(leftovers.sift, game)
    return ProposedPlay(match, game.players[game.next_player], game.board, accept, no_new_tiles=no_tiles, sift=sift)


def correction(match: ClassicMatch, index: int) -> ProposedPlay:
    game, turn = match.game, match.game.turns[index]

    def accept(play: ProposedPlay) -> Page:
        match.record(classic.correct_tiles(match.game, index, play.tiles, glossary(match)))
        return announce_correction(match, index)

    return ProposedPlay(match, game.players[turn.player], game.board_before(index), accept, dict(turn.tiles))


def announce_correction(match: ClassicMatch, index: int) -> Page:
    turn, number = match.game.turns[index], index + 1
    result = "comes off" if turn.withdrawn else f"now scores {count(turn.gain, 'point')}"
    match.say(f"Corrected. Turn {number} {result}.")
    return match.resume()


def other_turns(match: ClassicMatch, back: Action) -> list[Item]:
    """The ways to take a turn without the camera."""
    game = match.game
    name = game.players[game.next_player]

    def swap(tiles: int) -> Page:
        return match.make(classic.swap(match.game, tiles), f"{name} swaps.")

    return [
        Item("Swap tiles", partial(how_many_swapped, match, swap, back), name),
        Item("Pass", lambda: match.make(classic.pass_turn(match.game), f"{name} passes."), name, verb="Pass"),
        Item("Enter tiles by hand", partial(add_tiles, next_play(match))),
    ]


def _no_new_tiles(match: ClassicMatch, advice: str) -> Page:
    """The first row only goes back, so that pressing YES too soon, and then again, loses no turn."""
    items = [Item("Not ready yet", match.resume), *other_turns(match, partial(_no_new_tiles, match, advice))]
    prompt = f"No new tiles. {advice}".strip()
    page = menu("no new tiles", match.title, items, match.resume, prompt=prompt, figure=board_of(match.game))
    return replace(page, on_the_clock=True)


def how_many_swapped(match: ClassicMatch, chosen: Callable[[int], Page], back: Action) -> Page:
    """The game's record needs the number."""
    bag = match.game.tile_count.bag
    advice = [f"By my count the bag has {bag}, and a swap needs {RACK}."] if bag < RACK else []
    panel = Message("Swap how many?", (*advice, "Hold NO to go back."), Mood.ASKING)
    page = Page("swap", match.title, panel, figure=board_of(match.game), on_phones=replace(panel, lines=tuple(advice)))
    numbers, wanted = digits[1 : RACK + 1], f"Type a number from 1 to {RACK}."
    return pick_symbol(numbers, lambda _: page, lambda number: chosen(int(number)), back, wanted)
