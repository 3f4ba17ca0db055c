"""From a photo of the board to a play. The reading is a proposal: only its doubts are asked about."""

from dataclasses import replace
from functools import partial

from device.flow.menus.options import aim
from device.flow.page import Choice, Page, Timer
from device.flow.setup import SKRABBIL
from device.flow.skrabbil.figures import board_of, board_with
from device.flow.skrabbil.tiles import Draft, add_tiles, name_blank, pick_tile, review
from device.flow.table import Table
from device.flow.views import Message, Mood, Picture
from device.flow.widgets import Item, menu, showing_photo, working
from engine.crossword.board import Square, Tile, Tiles, placement_problem, split_plays, square_name
from engine.crossword.scoring import score_play
from engine.skrabbil import game as skrabbil
from vision.reading import BLANK, EMPTY, Glyph, TurnReading

HAND_WAITS = 6
HAND_SECONDS = 0.7
READINGS_OFFERED = 3


def read_board(table: Table, upload: bytes | None = None, waits: int = HAND_WAITS) -> Page:
    eyes, board = table.readers, table.skrabbil.board
    waits = waits if upload is None and eyes.is_live else 0

    def seen(reading: TurnReading) -> Page:
        return _hand_in_the_way(table, reading, waits) if reading.covered else _check_old_tiles(table, reading)

    return working(
        SKRABBIL,
        "Reading the board",
        lambda _: eyes.read_turn(board, upload),
        showing_photo(table, seen),
        table.resume,
        partial(_failed, table),
    )


def offer_skip(table: Table, question: str, advice: str = "") -> Page:
    game = table.skrabbil

    def skip() -> Page:
        table.record(skrabbil.skip(table.skrabbil))
        table.say(f"{game.players[game.next_placer]} skips.")
        return table.resume()

    return Page(
        "skip",
        SKRABBIL,
        Message(question, (advice or "If everyone skips in a row, the game ends.",), Mood.ASKING),
        no=Choice("Back", table.resume),
        more=Choice("Enter the tiles", partial(add_tiles, Draft.next_turn(table))),
        yes=Choice("Skip", skip),
        figure=board_of(game),
    )


def _failed(table: Table, problem: str) -> Page:
    items = [Item("Enter the tiles", partial(add_tiles, Draft.next_turn(table)))]
    if table.readers.has_camera:
        items = [
            Item("Try again", partial(read_board, table)),
            *items,
            Item("Aim the camera", partial(aim, table, table.resume)),
        ]
    table.say("I cannot read the board.")
    return menu("unread board", SKRABBIL, items, table.resume, prompt=problem, at_rest=True)


def _look_again(table: Table) -> Choice:
    return Choice("Look again", partial(read_board, table) if table.readers.has_camera else table.resume)


def _hand_in_the_way(table: Table, reading: TurnReading, waits: int) -> Page:
    return Page(
        "covered",
        SKRABBIL,
        Message("Something is in the way", ("Move your hand off the board.",), Mood.ASKING),
        no=Choice("Back", table.resume),
        more=Choice("Use this photo", partial(_check_old_tiles, table, reading)),
        yes=_look_again(table),
        figure=board_of(table.skrabbil),
        timer=Timer(table.now + HAND_SECONDS, partial(read_board, table, None, waits - 1)) if waits else None,
    )


def _check_old_tiles(table: Table, reading: TurnReading) -> Page:
    tiles = {square: _tile(glyph.letter) for square, glyph in reading.placed.items()}
    draft = Draft.next_turn(table, {square: tile for square, tile in tiles.items() if tile}, photographed=True)
    doubts = [(square, glyph) for square, glyph in sorted(reading.placed.items()) if not glyph.sure]
    carry_on = partial(_settle, draft, doubts, reading.board.advice)
    board = draft.board
    moved = [square for square in reading.displaced if square in board]
    if not moved:
        return carry_on()
    where = ", ".join(f"{board[square].letter} on {square_name(square)}" for square in moved[:4])
    return Page(
        "bumped",
        SKRABBIL,
        Message("Tiles have moved", (f"Put back {where}{' and the rest' * (len(moved) > 4)}.",), Mood.ASKING),
        no=Choice("Back", table.resume),
        more=Choice("Carry on", carry_on),
        yes=_look_again(table),
        figure=board_with(board, {}, moved),
    )


def _tile(letter: str) -> Tile | None:
    return None if letter == EMPTY else Tile(letter, blank=letter == BLANK)


def _settle(draft: Draft, doubts: list[tuple[Square, Glyph]], advice: str) -> Page:
    """Ask about each doubtful square, then each blank, and then try the play."""
    table = draft.table
    if doubts:
        return _doubt(draft, doubts, advice)
    if not draft.tiles:
        return offer_skip(table, "No new tiles. Skip?", advice)
    for square, tile in sorted(draft.tiles.items()):
        if tile.letter == BLANK:
            table.say(f"Name the blank at {square_name(square)}.")
            return name_blank(
                square,
                lambda named: _settle(draft.with_tile(square, named), [], advice),  # noqa: B023 (returns at once)
                table.resume,
                draft.figure(square),
            )
    if not (problem := placement_problem(draft.board, draft.tiles)):
        return draft.submit()
    if ways := split_plays(draft.board, draft.tiles):
        return _two_plays(draft, ways)
    table.say(problem)
    return Page(
        "illegal",
        SKRABBIL,
        Message("That is not a legal play", (problem,), Mood.BAD),
        no=Choice("Back", table.resume),
        more=Choice("Correct my reading", partial(review, draft)),
        yes=_look_again(table),
        figure=draft.figure(),
    )


def _doubt(draft: Draft, doubts: list[tuple[Square, Glyph]], advice: str) -> Page:
    (square, glyph), *rest = doubts
    figure = draft.figure(square) if glyph.crop is None else Picture(glyph.crop)

    def answered(tile: Tile | None) -> Page:
        return _settle(draft.with_tile(square, tile), rest, advice)

    readings = dict.fromkeys([*[glyph.letter, *glyph.rivals][:READINGS_OFFERED], EMPTY])
    names = {EMPTY: "No tile here", BLANK: "A blank"}
    items = [Item(names.get(letter, letter), partial(answered, _tile(letter))) for letter in readings]
    items.append(
        Item("Another letter", partial(pick_tile, square, answered, partial(_doubt, draft, doubts, advice), figure))
    )
    prompt = f"What is on {square_name(square)}?"
    return menu("tile doubt", SKRABBIL, items, draft.table.resume, prompt=prompt, figure=figure)


def _two_plays(draft: Draft, ways: list[tuple[Tiles, Tiles]]) -> Page:
    table, game = draft.table, draft.table.skrabbil
    first, second = ways[0]

    def split() -> Page:
        table.scratch.second_play = second
        return replace(draft, tiles=first).submit()

    werd = score_play(draft.board, first)[0].text
    question = f"Did {game.players[game.next_placer]} play {werd}? I will come to the other tiles next."
    return Page(
        "two plays",
        SKRABBIL,
        Message("Two plays at once?", (question,), Mood.ASKING),
        no=Choice("It is one play", partial(review, draft)),
        more=Choice("Other tiles", partial(_two_plays, draft, [*ways[1:], ways[0]])) if len(ways) > 1 else None,
        yes=Choice("Yes", split),
        figure=board_with({**draft.board, **second}, first),
    )
