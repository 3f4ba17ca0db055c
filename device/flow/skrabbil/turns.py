"""Whose turn it is, and the way to end the game."""

from functools import partial

from device.flow.page import Choice, Page, Upload
from device.flow.setup import SKRABBIL
from device.flow.skrabbil import guessing, reading
from device.flow.skrabbil.figures import board_of, board_with
from device.flow.skrabbil.more import end_game, more
from device.flow.skrabbil.tiles import Draft, add_tiles
from device.flow.table import Table
from device.flow.views import Message, Mood
from device.flow.widgets import resting
from engine.crossword.board import Tiles, placement_problem


def current(table: Table) -> Page:
    game, scratch = table.skrabbil, table.scratch
    if game.open_turn:
        return guessing.guessing(table)
    if scratch.second_play and not placement_problem(game.board, scratch.second_play):
        return resting(table, _second_play(table, scratch.second_play))
    if game.just_ran_out and scratch.playing_on_after != len(game.turns):
        return resting(table, _out_of_tiles(table))
    return resting(table, _placing(table))


def _placing(table: Table) -> Page:
    game = table.skrabbil
    name = game.players[game.next_placer]
    table.say_once(f"{name}'s turn.")
    if table.readers.has_camera:
        advice, go = "Place your tiles, then press YES.", Choice("Read the board", partial(reading.read_board, table))
    else:
        advice, go = "Place your tiles, then tell me where.", Choice("Enter the tiles", partial(_by_hand, table))
    if table.practising:
        advice = "The tiles are placed for you here. Press YES."
    return Page(
        "placing",
        SKRABBIL,
        Message(f"{name}'s turn", (advice,)),
        no=Choice("Skip", partial(reading.offer_skip, table, "Skip this turn?")),
        more=Choice("More", partial(more, table)),
        yes=go,
        figure=board_of(game),
        upload=Upload("the board", partial(reading.read_board, table)),
    )


def _by_hand(table: Table) -> Page:
    return add_tiles(Draft.next_turn(table))


def _second_play(table: Table, tiles: Tiles) -> Page:
    game = table.skrabbil

    def answer(*, theirs: bool) -> Page:
        page = Draft.next_turn(table, tiles).submit() if theirs else None
        table.scratch.second_play = None
        return page or table.resume()

    return Page(
        "second play",
        SKRABBIL,
        Message(f"Did {game.players[game.next_placer]} play this?", ("It was in the last photo too.",), Mood.ASKING),
        no=Choice("No", partial(answer, theirs=False)),
        more=Choice("More", partial(more, table)),
        yes=Choice("Yes", partial(answer, theirs=True)),
        figure=board_with(game.board, tiles),
    )


def _out_of_tiles(table: Table) -> Page:
    game = table.skrabbil

    def play_on() -> Page:
        table.scratch.playing_on_after = len(game.turns)
        return table.resume()

    reason = f"By my count {game.players[game.turns[-1].placer]} has no tiles left, and the bag is empty."
    table.say_once(f"{reason} Is the game over?")
    return Page(
        "out of tiles",
        SKRABBIL,
        Message("Is the game over?", (reason,), Mood.ASKING),
        no=Choice("Play on", play_on),
        more=Choice("More", partial(more, table)),
        yes=Choice("End the game", partial(end_game, table)),
        figure=board_of(game),
    )
