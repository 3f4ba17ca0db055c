"""Whose turn it is, and the way to end the game."""

from dataclasses import replace
from functools import partial

from device.flow.page import Choice, Page, Upload
from device.flow.views import Message, Mood
from device.flow.widgets import resting
from device.games.crossword.reading import ask_about_second_play, read_board
from device.games.crossword.tiles import add_tiles
from device.games.skrabbil import guessing
from device.games.skrabbil.figures import board_of
from device.games.skrabbil.more import end_game, more
from device.games.skrabbil.plays import next_play, offer_skip
from device.games.skrabbil.scratch import SkrabbilMatch
from engine.crossword.board import Tiles, placement_problem


def current(match: SkrabbilMatch) -> Page:
    game, scratch = match.game, match.scratch
    if game.open_turn:
        return guessing.guessing(match)
    if scratch.second_play and not placement_problem(game.board, scratch.second_play):
        return resting(match, _second_play(match, scratch.second_play))
    if game.just_ran_out and scratch.playing_on_after != len(game.turns):
        return resting(match, _out_of_tiles(match))
    return resting(match, _placing(match))


def _placing(match: SkrabbilMatch) -> Page:
    game = match.game
    play = next_play(match)
    if match.readers.has_camera:
        advice, go = "Place your tiles, then press YES.", Choice("Read the board", partial(read_board, play))
    else:
        advice, go = "Place your tiles, then tell me where.", Choice("Enter the tiles", partial(add_tiles, play))
    if match.practising:
        advice = "The tiles are placed for you here. Press YES."
    return Page(
        "placing",
        match.kit.title,
        Message(f"{play.placer}'s turn", (advice,)),
        no=Choice("Skip or swap" if game.rules.swap_tiles else "Skip", partial(offer_skip, match, "Skip this turn?")),
        more=Choice("More", partial(more, match)),
        yes=go,
        figure=board_of(game),
        says=f"{play.placer}'s turn.",
        reads_next=match.readers.next_turn(play.board),
        upload=Upload("the board", partial(read_board, play)),
    )


def _second_play(match: SkrabbilMatch, tiles: Tiles) -> Page:
    def not_theirs() -> Page:
        match.scratch.second_play = {}
        return match.resume()

    play = replace(next_play(match), tiles=tiles)
    return ask_about_second_play(play, Choice("More", partial(more, match)), not_theirs)


def _out_of_tiles(match: SkrabbilMatch) -> Page:
    game = match.game

    def play_on() -> Page:
        match.scratch.playing_on_after = len(game.turns)
        return match.resume()

    reason = f"By my count {game.players[game.turns[-1].placer]} has no tiles left, and the bag is empty."
    return Page(
        "out of tiles",
        match.kit.title,
        Message("Is the game over?", (reason,), Mood.ASKING),
        no=Choice("Play on", play_on),
        more=Choice("More", partial(more, match)),
        yes=Choice("End the game", partial(end_game, match)),
        says=f"{reason} Is the game over?",
        figure=board_of(game),
    )
