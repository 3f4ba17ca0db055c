"""Recording a turn: a play, a correction to one, or a skip."""

from functools import partial

from device.flow.lines import change_of_lead
from device.flow.page import Choice, Page
from device.flow.views import Message, Mood
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles
from device.games.skrabbil.challenging import verdict
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.lines import after_correction
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.skrabbil import game as skrabbil
from engine.skrabbil.state import Skrabbil


def next_play(match: SkrabbilMatch) -> ProposedPlay:
    game = match.game

    def accept(play: ProposedPlay) -> Page:
        match.record(skrabbil.play(match.game, play.tiles, match.lexicon.in_glossary))
        match.scratch.second_play = play.next_play
        return verdict(match, play) if match.game.turns[-1].void else match.resume()

    placer, no_tiles = game.players[game.next_placer], partial(offer_skip, match, "No new tiles. Skip?")
    return ProposedPlay(match, placer, game.board, accept, {}, game.rules.seven_tile_bonus, no_tiles)


def correction(match: SkrabbilMatch, index: int) -> ProposedPlay:
    game = match.game

    def accept(play: ProposedPlay) -> Page:
        match.record(skrabbil.correct_tiles(match.game, index, play.tiles, match.lexicon.in_glossary))
        return announce_correction(match, game, index)

    placer, tiles = game.players[game.turns[index].placer], dict(game.turns[index].tiles)
    return ProposedPlay(match, placer, game.board_before(index), accept, tiles, game.rules.seven_tile_bonus)


def announce_correction(match: SkrabbilMatch, before: Skrabbil, index: int) -> Page:
    match.say(after_correction(before, match.game, index))
    match.announcer.remark(change_of_lead(before.totals, match.game))
    return match.resume()


def swap(match: SkrabbilMatch) -> Page:
    return match.make(skrabbil.swap(match.game), f"{match.game.players[match.game.next_placer]} swaps tiles.")


def offer_skip(match: SkrabbilMatch, question: str, advice: str = "") -> Page:
    game = match.game
    by_hand = Choice("Enter the tiles", partial(add_tiles, next_play(match)))
    return Page(
        "skip",
        match.title,
        Message(question, (advice or "If everyone skips in a row, the game ends.",), Mood.ASKING),
        no=Choice("Back", match.resume),
        more=Choice("Swap tiles", partial(swap, match)) if game.rules.swap_tiles else by_hand,
        yes=Choice("Skip", lambda: match.make(skrabbil.skip(match.game), f"{game.players[game.next_placer]} skips.")),
        figure=board_of(game),
    )
