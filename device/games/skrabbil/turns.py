"""Whose turn it is, and the way to end the game."""

from functools import partial

from device.flow.match import resting
from device.flow.page import Choice, Page
from device.flow.views import Message, Mood
from device.games.crossword.turns import ask_about_second_play, how_to_play_tiles, taking_tiles
from device.games.skrabbil import guessing
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.more import end_game, more
from device.games.skrabbil.plays import next_play, offer_skip
from device.games.skrabbil.scratch import SkrabbilMatch


def current(match: SkrabbilMatch) -> Page | None:
    game, scratch = match.game, match.scratch
    if game.over:
        return None
    if game.open_turn:
        return guessing.guessing(match)
    if second_play := ask_about_second_play(next_play(match), scratch, Choice("More", partial(more, match))):
        return resting(match, second_play)
    if game.just_ran_out and scratch.playing_on_after != len(game.turns):
        return resting(match, _out_of_tiles(match))
    return resting(match, _placing(match))


def _placing(match: SkrabbilMatch) -> Page:
    game = match.game
    play = next_play(match)
    page = Page(
        "placing",
        match.title,
        Message(f"{play.placer}'s turn", (how_to_play_tiles(play), *_score_to_beat(match))),
        no=Choice("Skip or swap" if game.rules.swap_tiles else "Skip", partial(offer_skip, match, "Skip this turn?")),
        more=Choice("More", partial(more, match)),
        figure=board_of(game),
        says=f"{play.placer}'s turn.",
    )
    return taking_tiles(play, page)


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
    return Page(
        "out of tiles",
        match.title,
        Message("Is the game over?", (reason,), Mood.ASKING),
        no=Choice("Play on", play_on),
        more=Choice("More", partial(more, match)),
        yes=Choice("End the game", partial(end_game, match)),
        says=f"Is the game over? {reason}",
        figure=board_of(game),
    )
