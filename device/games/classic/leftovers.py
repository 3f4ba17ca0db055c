"""Withdrawn tiles that are still on the board in a later photo."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from device.flow.page import Choice, Page
from device.flow.views import Message, Mood
from device.games.crossword.figure import board_with
from device.games.crossword.photographing import look_again
from device.games.crossword.proposal import ProposedPlay, TakeReading
from engine.classic.state import Classic
from engine.crossword.board import Square, Tile, Tiles, placement_problem
from vision.reading import BLANK, EMPTY, Glyph, TurnReading

STILL_THERE = "The withdrawn tiles are still on the board."


def sift(game: Classic, play: ProposedPlay, reading: TurnReading, take: TakeReading) -> Page:
    """Leave such tiles out of the new play, or ask where they could be a part of it.

    The next play may use the same squares, and even the same letters, so it goes by which tiles make a legal play.
    """
    left, all_of_a_play = _still_there(game, reading.placed)
    seen = {square: Tile(glyph.letter) for square, glyph in reading.placed.items() if glyph.letter != EMPTY}
    rest = {square: tile for square, tile in seen.items() if square not in left}
    legal_with, legal_without = (not placement_problem(play.board, tiles) for tiles in (seen, rest))
    if not left or (legal_with and not all_of_a_play):
        return take(play, reading)
    others = {square: glyph for square, glyph in reading.placed.items() if square not in left}
    without = partial(take, replace(play, set_aside=left), replace(reading, placed=others))
    if play.match.practising:  # Its drawn photos know nothing of challenges, and nobody can touch them.
        return without()
    if not legal_with and (legal_without or (rest and all_of_a_play)):
        return without()
    if rest and not legal_with:
        return take(play, reading)
    problem = Message("Take these tiles off", ("They were withdrawn after a challenge.",), Mood.ASKING)
    new_play = Choice("They are a new play", partial(take, play, reading))
    page = look_again(play, "leftovers", problem, new_play, board_with({**play.board, **rest}, left, left))
    return replace(page, yes=Choice("Score the others", without) if legal_without else page.yes, says=STILL_THERE)


def _still_there(game: Classic, placed: Mapping[Square, Glyph]) -> tuple[Tiles, bool]:
    """The withdrawn tiles that the photo seems to show, and whether any play is there whole."""
    left: dict[Square, Tile] = {}
    all_of_a_play = False
    for turn in game.turns:
        if turn.withdrawn:
            there = {square: tile for square, tile in turn.tiles if square in placed and _shows(placed[square], tile)}
            left |= there
            all_of_a_play |= len(there) == len(turn.tiles)
    return left, all_of_a_play


def _shows(glyph: Glyph, tile: Tile) -> bool:
    face = BLANK if tile.blank else tile.letter
    return glyph.letter == face or (not glyph.sure and face in glyph.rivals)
