"""Waiting for a player's tiles."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from device.flow.page import Choice, Page, Upload
from device.flow.views import Message, Mood
from device.games.crossword.board_reader import board_reader
from device.games.crossword.photographing import read_board
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles, tapped
from engine.crossword.board import Tiles, placement_problem


class HoldsSecondPlay(Protocol):
    second_play: Tiles
    """Tiles that were in the last photo, and may be the next player's."""


def how_to_play_tiles(play: ProposedPlay) -> str:
    if play.match.practising:
        return "The tiles are placed for you here, ready to be read."
    return f"Place your tiles, then {'have me read the board' if play.match.readers.has_camera else 'tell me where'}."


def taking_tiles(play: ProposedPlay, page: Page) -> Page:
    """On this page YES, or a phone's photo, gives the play."""
    readers, read = play.match.readers, partial(read_board, play)
    yes = Choice("Read the board", read) if readers.has_camera else Choice("Enter the tiles", partial(add_tiles, play))
    return replace(
        page, yes=yes, reads_next=board_reader(play.match).next_turn(play.board), upload=Upload("the board", read)
    )


def ask_about_second_play(play: ProposedPlay, scratch: HoldsSecondPlay, more: Choice) -> Page | None:
    """If the last photo showed two plays, and the second could be this one."""
    if placement_problem(play.board, scratch.second_play):
        return None

    def not_theirs() -> Page:
        scratch.second_play = {}
        return play.match.resume()

    play = replace(play, tiles=scratch.second_play)
    return Page(
        "second play",
        play.title,
        Message(f"Did {play.placer} play this?", (f"{play.words[0].text} was in the last photo too.",), Mood.ASKING),
        no=Choice("No", not_theirs),
        more=more,
        yes=Choice("Yes", play.submit),
        figure=play.figure(),
        on_square=partial(tapped, play),
    )
