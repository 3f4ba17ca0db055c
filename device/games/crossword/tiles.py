"""Entering and correcting a play's tiles by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from device.flow.page import Action, Choice, Page
from device.flow.spelling import TextEntry, pick_letter
from device.flow.views import Figure, Message, Mood
from device.flow.widgets import Item, menu
from device.games.crossword.proposal import ProposedPlay
from device.games.crossword.squares import ask_square, checked
from engine.crossword.board import ACROSS, DOWN, SIZE, Square, Tile, on_board, placement_problem, square_name, step
from engine.errors import RuleError


def review(play: ProposedPlay) -> Page:
    """The play as it stands, with a row for each tile."""
    here = partial(review, play)
    problem = placement_problem(play.board, play.tiles)
    items = []
    if not problem:
        points = sum(word.points for word in play.words)
        items.append(Item("That's right", play.submit, play.words[0].text, points, Mood.GOOD, verb="Accept"))
    for square, tile in sorted(play.tiles.items()):
        label = f"{square_name(square)}: {tile.letter}"
        change = partial(_change_tile, play, square)
        items.append(Item(label, change, "blank" if tile.blank else "", verb="Change", figure=play.figure(square)))
    items.append(Item("Add tiles", partial(add_tiles, play, here)))
    if play.tiles:
        items.append(Item("Start again", partial(add_tiles, replace(play, tiles={}), here)))
    tap = partial(tapped, play)
    return menu("tiles", play.title, items, play.match.resume, prompt=problem, figure=play.figure(), on_square=tap)


def tapped(play: ProposedPlay, square: Square) -> Page:
    if checked(square) in play.board:
        raise RuleError("That tile is from an earlier turn: correct that turn instead.")
    return _change_tile(play, square) if square in play.tiles else _new_letter(play, square)


def _change_tile(play: ProposedPlay, square: Square) -> Page:
    tile = play.tiles[square]
    other_kind = play.with_tile(square, replace(tile, blank=not tile.blank))
    items = [
        Item("Another letter", partial(_new_letter, play, square)),
        Item("It is not a blank" if tile.blank else "It is a blank", partial(review, other_kind)),
        Item("No tile here", partial(review, play.with_tile(square, None))),
    ]
    prompt = f"{tile.letter} at {square_name(square)}"
    return menu("tile", play.title, items, partial(review, play), prompt=prompt, figure=play.figure(square))


def _new_letter(play: ProposedPlay, square: Square) -> Page:
    back, figure = partial(review, play), play.figure(square)
    return pick_tile(play.title, square, lambda tile: review(play.with_tile(square, tile)), back, figure)


def pick_tile(title: str, square: Square, chosen: Callable[[Tile], Page], back: Action, figure: Figure) -> Page:
    def picked(letter: str) -> Page:
        here = partial(pick_tile, title, square, chosen, back, figure)
        return name_blank(title, square, chosen, here, figure) if letter == "?" else chosen(Tile(letter))

    return pick_letter(title, f"The tile at {square_name(square)}", picked, back, figure=figure, blank=True)


def name_blank(title: str, square: Square, chosen: Callable[[Tile], Page], back: Action, figure: Figure) -> Page:
    prompt = f"The blank at {square_name(square)} stands for"
    return pick_letter(title, prompt, lambda letter: chosen(Tile(letter, blank=True)), back, figure=figure)


def add_tiles(play: ProposedPlay, back: Action | None = None) -> Page:
    """Ask for the first new tile's square, then the direction, then the letters."""
    here = partial(add_tiles, play, back)
    return ask_square(play, lambda square: _direction(play, square, here), back or play.match.resume)


def _direction(play: ProposedPlay, start: Square, back: Action) -> Page:
    here = partial(_direction, play, start, back)
    return Page(
        "direction",
        play.title,
        Message(f"From {square_name(start)}", ("Which way do the tiles run?",), Mood.ASKING),
        no=Choice("Back", back),
        more=Choice("Down", partial(_letters, play, start, DOWN, here)),
        yes=Choice("Across", partial(_letters, play, start, ACROSS, here)),
        figure=play.figure(start),
        undo=back,
    )


def _letters(play: ProposedPlay, start: Square, direction: Square, back: Action) -> Page:
    taken = {**play.board, **play.tiles}
    line = (step(start, direction, count) for count in range(SIZE))
    free = [square for square in line if on_board(square) and square not in taken]

    def spelled(text: str) -> ProposedPlay:
        return replace(play, tiles={**play.tiles, **dict(zip(free, map(Tile, text), strict=False))})

    return TextEntry(
        play.match.keyboard,
        play.title,
        "The new tiles only",
        lambda text: review(spelled(text)),
        back,
        longest=len(free),
        figure=lambda text: spelled(text).figure(*free[len(text) : len(text) + 1]),
    ).page()
