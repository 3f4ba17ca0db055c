"""Whose turn it is, and the way to end the game."""

from functools import partial

from device.flow.match import resting
from device.flow.page import Choice, Page
from device.flow.views import Message, Mood
from device.games.crossword.turns import ask_about_second_play, how_to_play_tiles, taking_tiles
from device.games.skrabbil import guessing
from device.games.skrabbil.more import asking, end_game, more
from device.games.skrabbil.plays import next_play, offer_skip
from device.games.skrabbil.scratch import SkrabbilMatch


def current(match: SkrabbilMatch) -> Page | None:
    game, scratch = match.game, match.scratch
    if game.over:
        return None
    if game.open_turn:
        return guessing.guessing(match)
    play = next_play(match)
    if second_play := ask_about_second_play(play, scratch, Choice("More", partial(more, match))):
        return resting(match, second_play)
    if game.just_ran_out and scratch.playing_on_after != len(game.turns):
        return _out_of_tiles(match)
    panel = Message(f"{play.placer}'s turn", (how_to_play_tiles(play), *_score_to_beat(match)))
    skip = Choice("Skip or swap" if game.rules.swap_tiles else "Skip", partial(offer_skip, match, "Skip this turn?"))
    return taking_tiles(play, asking(match, "placing", panel, skip, None, f"{play.placer}'s turn."))


def _score_to_beat(match: SkrabbilMatch) -> list[str]:
    if (best := match.scratch.best_alone) is None:
        return []
    beaten = match.game.totals[0] > best.points
    return [f"You have passed the best score, {best.points}!" if beaten else f"To beat: {best.points}, by {best.name}."]


def _out_of_tiles(match: SkrabbilMatch) -> Page:
    game = match.game

    def play_on() -> Page:
        match.scratch.playing_on_after = len(game.turns)
        return match.resume()

    reason = f"By my count {game.players[game.turns[-1].placer]} has no tiles left, and the bag is empty."
    panel = Message("Is the game over?", (reason,), Mood.ASKING)
    no, yes = Choice("Play on", play_on), Choice("End the game", partial(end_game, match))
    return asking(match, "out of tiles", panel, no, yes, f"{panel.headline} {reason}")
