"""From a photo of the board to a play. The reading is a proposal: only its doubts are asked about."""

from dataclasses import replace
from functools import partial

from device.flow.aiming import aim
from device.flow.match import showing_photo
from device.flow.page import Choice, Page, Timer
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, menu, working
from device.games.crossword.board_reader import board_reader
from device.games.crossword.figure import Board, board_with
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.tiles import add_tiles, name_blank, pick_tile, review
from engine.crossword.board import Square, Tile, Tiles, placement_problem, split_plays, square_name
from vision.reading import BLANK, EMPTY, Glyph, TurnReading

HAND_WAITS = 6
HAND_SECONDS = 0.7
READINGS_OFFERED = 3
MOVED_TILES_NAMED = 4
ABOUT_THE_BOARD = UNREAD, NAME_THE_BLANK, ILLEGAL = (
    "I cannot read the board.",
    "Name the blank at:",
    "That is not a legal play.",
)


def read_board(play: ProposedPlay, upload: bytes | None = None, waits: int = HAND_WAITS) -> Page:
    readers, play = play.match.readers, replace(play, tiles={}, set_aside={}, photographed=False)
    failed = partial(_unread, play)
    waits = waits if upload is None and readers.is_live else 0

    def seen(reading: TurnReading) -> Page:
        return _hand_in_the_way(play, reading, waits) if reading.covered else play.sift(play, reading, _check_old_tiles)

    def read(_: object) -> TurnReading:
        return board_reader(play.match).read_turn(play.board, upload)

    return working(play.title, "Reading the board", read, showing_photo(play.match, seen), play.match.resume, failed)


def _unread(play: ProposedPlay, problem: str) -> Page:
    play.match.say(UNREAD)
    items = [Item("Enter the tiles", partial(add_tiles, play))]
    if play.match.readers.has_camera:
        items = [Item("Try again", partial(read_board, play)), *items]
    if play.match.readers.camera:
        items.append(Item("Aim the camera", partial(aim, play.match.readers, play.match.resume)))
    return menu("unread board", play.title, items, play.match.resume, prompt=problem, at_rest=True)


def look_again(play: ProposedPlay, name: str, problem: Message, otherwise: Choice, figure: Board) -> Page:
    """Something is amiss on the board. YES takes another photo, and MORE makes do with this one."""
    again = Choice("Look again", partial(read_board, play) if play.match.readers.has_camera else play.match.resume)
    return Page(name, play.title, problem, Choice("Back", play.match.resume), otherwise, again, figure)


def _hand_in_the_way(play: ProposedPlay, reading: TurnReading, waits: int) -> Page:
    problem = Message("Something is in the way", ("Move your hand off the board.",), Mood.ASKING)
    use_it = Choice("Use this photo", partial(play.sift, play, reading, _check_old_tiles))
    page = look_again(play, "covered", problem, use_it, play.figure())
    return replace(page, timer=Timer(HAND_SECONDS, partial(read_board, play, None, waits - 1))) if waits else page


def _check_old_tiles(play: ProposedPlay, reading: TurnReading) -> Page:
    tiles = {square: _tile(glyph.letter) for square, glyph in reading.placed.items()}
    play = replace(play, tiles={square: tile for square, tile in tiles.items() if tile}, photographed=True)
    doubts = [(square, glyph) for square, glyph in sorted(reading.placed.items()) if not glyph.sure]
    carry_on = partial(_settle, play, doubts, reading.board.advice)
    board = play.board
    moved = [square for square in reading.displaced if square in board]
    if not moved:
        return carry_on()
    where = ", ".join(f"{board[square].letter} on {square_name(square)}" for square in moved[:MOVED_TILES_NAMED])
    if len(moved) > MOVED_TILES_NAMED:
        where += " and the rest"
    problem = Message("Tiles have moved", (f"Put back {where}.",), Mood.ASKING)
    return look_again(play, "bumped", problem, Choice("Carry on", carry_on), board_with(board, {}, moved))


def _tile(letter: str) -> Tile | None:
    return None if letter == EMPTY else Tile(letter, blank=letter == BLANK)


def _settle(play: ProposedPlay, doubts: list[tuple[Square, Glyph]], advice: str) -> Page:
    """Ask about each doubtful square, then each blank, and then try the play."""
    if doubts:
        return _doubt(play, doubts, advice)
    if not play.tiles:
        return play.no_new_tiles(advice) if play.no_new_tiles else play.match.resume()
    if square := min((square for square, tile in play.tiles.items() if tile.letter == BLANK), default=None):

        def named(tile: Tile) -> Page:
            return _settle(play.with_tile(square, tile), [], advice)

        page = name_blank(play.title, square, named, play.match.resume, play.figure(square))
        return replace(page, says=f"{NAME_THE_BLANK} {square_name(square)}.")
    if not (problem := placement_problem(play.board, play.tiles)):
        return play.submit()
    if ways := split_plays(play.board, play.tiles):
        return _two_plays(play, ways)
    message = Message("That is not a legal play", (problem,), Mood.BAD)
    page = look_again(play, "illegal", message, Choice("Correct my reading", partial(review, play)), play.figure())
    return replace(page, says=f"{ILLEGAL} {problem}")


def _doubt(play: ProposedPlay, doubts: list[tuple[Square, Glyph]], advice: str) -> Page:
    (square, glyph), *rest = doubts
    figure = play.figure(square) if glyph.crop is None else Picture(glyph.crop)

    def answered(tile: Tile | None) -> Page:
        return _settle(play.with_tile(square, tile), rest, advice)

    readings = dict.fromkeys([*[glyph.letter, *glyph.rivals][:READINGS_OFFERED], EMPTY])
    names = {EMPTY: "No tile here", BLANK: "A blank"}
    items = [Item(names.get(letter, letter), partial(answered, _tile(letter))) for letter in readings]
    here = partial(_doubt, play, doubts, advice)
    items.append(Item("Another letter", partial(pick_tile, play.title, square, answered, here, figure)))
    prompt = f"What is on {square_name(square)}?"
    return menu("tile doubt", play.title, items, play.match.resume, prompt=prompt, figure=figure)


def _two_plays(play: ProposedPlay, ways: list[tuple[Tiles, Tiles]]) -> Page:
    first, second = ways[0]
    proposed = replace(play, tiles=first, next_play=second)
    question = f"Did {play.placer} play {proposed.words[0].text}? I will come to the other tiles next."
    return Page(
        "two plays",
        play.title,
        Message("Two plays at once?", (question,), Mood.ASKING),
        no=Choice("It is one play", partial(review, play)),
        more=Choice("Other tiles", partial(_two_plays, play, [*ways[1:], ways[0]])) if len(ways) > 1 else None,
        yes=Choice("Yes", proposed.submit),
        figure=board_with({**play.board, **second}, first),
    )
