"""Entering and correcting a play's tiles by hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from device.flow.inputs import Gesture, TapSquare, Typed
from device.flow.page import Action, Choice, Page
from device.flow.phrases import count
from device.flow.setup import SKRABBIL
from device.flow.skrabbil.challenging import verdict
from device.flow.skrabbil.figures import board_with
from device.flow.spelling import TextEntry, narrow, pick_letter
from device.flow.table import Table
from device.flow.views import Board, Figure, Message, Mood
from device.flow.widgets import Item, menu
from engine.crossword.board import (
    ACROSS,
    COLUMNS,
    DOWN,
    SIZE,
    Square,
    Tile,
    Tiles,
    on_board,
    placement_problem,
    square_name,
    step,
)
from engine.crossword.scoring import score_play
from engine.errors import RuleError
from engine.skrabbil import game as skrabbil


@dataclass(frozen=True)
class Draft:
    """Tiles proposed for a turn: the next one, or an earlier one that is being corrected."""

    table: Table
    turn: int
    tiles: Tiles = field(default_factory=dict)
    photographed: bool = False

    @classmethod
    def next_turn(cls, table: Table, tiles: Tiles | None = None, *, photographed: bool = False) -> "Draft":
        return cls(table, len(table.skrabbil.turns), tiles or {}, photographed)

    @classmethod
    def correcting(cls, table: Table, turn: int) -> "Draft":
        return cls(table, turn, dict(table.skrabbil.turns[turn].tiles))

    @property
    def board(self) -> Tiles:
        return self.table.skrabbil.board_before(self.turn)

    def with_tile(self, square: Square, tile: Tile | None) -> "Draft":
        others = {other: old for other, old in self.tiles.items() if other != square}
        return replace(self, tiles=others | ({square: tile} if tile else {}))

    def figure(self, *marked: Square) -> Board:
        return board_with(self.board, self.tiles, marked)

    def submit(self) -> Page:
        table, game = self.table, self.table.skrabbil
        if self.turn < len(game.turns):
            table.record(skrabbil.correct_tiles(game, self.turn, self.tiles, table.lexicon.in_glossary))
            table.say(f"Turn {self.turn + 1} is now worth {count(table.skrabbil.turns[self.turn].points, 'point')}.")
        else:
            table.record(skrabbil.play(game, self.tiles, table.lexicon.in_glossary))
            if self.photographed:
                table.readers.confirm({**table.skrabbil.board, **(table.scratch.second_play or {})})
            if table.skrabbil.turns[-1].void:
                return verdict(table)
        return table.resume()


def review(draft: Draft) -> Page:
    """The play as it stands, with a row for each tile."""
    here = partial(review, draft)
    problem = placement_problem(draft.board, draft.tiles)
    items = []
    if not problem:
        werds = score_play(draft.board, draft.tiles, bonus=draft.table.skrabbil.rules.seven_tile_bonus)
        points = sum(werd.points for werd in werds)
        items.append(Item("That's right", draft.submit, werds[0].text, points, Mood.GOOD, verb="Accept"))
    for square, tile in sorted(draft.tiles.items()):
        label = f"{square_name(square)}: {tile.letter}"
        change = partial(_change_tile, draft, square)
        items.append(Item(label, change, "blank" * tile.blank, verb="Change", figure=draft.figure(square)))
    items.append(Item("Add tiles", partial(add_tiles, draft, here)))
    if draft.tiles:
        items.append(Item("Start again", partial(add_tiles, replace(draft, tiles={}), here)))
    tap = partial(_tapped, draft)
    return menu("tiles", SKRABBIL, items, draft.table.resume, prompt=problem, figure=draft.figure(), shortcut=tap)


def _tapped(draft: Draft, gesture: Gesture) -> Page | None:
    if not isinstance(gesture, TapSquare):
        return None
    square = (gesture.row, gesture.col)
    if square in draft.board:
        raise RuleError("That tile is from an earlier turn: correct that turn instead.")
    return _change_tile(draft, square) if square in draft.tiles else _new_letter(draft, square)


def _change_tile(draft: Draft, square: Square) -> Page:
    tile = draft.tiles[square]
    items = [
        Item("Another letter", partial(_new_letter, draft, square)),
        Item(
            "It is not a blank" if tile.blank else "It is a blank",
            partial(review, draft.with_tile(square, replace(tile, blank=not tile.blank))),
        ),
        Item("No tile here", partial(review, draft.with_tile(square, None))),
    ]
    prompt = f"{tile.letter} at {square_name(square)}"
    return menu("tile", SKRABBIL, items, partial(review, draft), prompt=prompt, figure=draft.figure(square))


def _new_letter(draft: Draft, square: Square) -> Page:
    return pick_tile(
        square, lambda tile: review(draft.with_tile(square, tile)), partial(review, draft), draft.figure(square)
    )


def pick_tile(square: Square, chosen: Callable[[Tile], Page], back: Action, figure: Figure) -> Page:
    def picked(letter: str) -> Page:
        here = partial(pick_tile, square, chosen, back, figure)
        return name_blank(square, chosen, here, figure) if letter == "?" else chosen(Tile(letter))

    return pick_letter(SKRABBIL, f"The tile at {square_name(square)}", picked, back, figure=figure, blank=True)


def name_blank(square: Square, chosen: Callable[[Tile], Page], back: Action, figure: Figure) -> Page:
    prompt = f"The blank at {square_name(square)} stands for"
    return pick_letter(SKRABBIL, prompt, lambda letter: chosen(Tile(letter, blank=True)), back, figure=figure)


def add_tiles(draft: Draft, back: Action | None = None) -> Page:
    """Ask for the first new tile's column and row, then the direction, then the letters."""
    leave = back or draft.table.resume
    here = partial(add_tiles, draft, back)

    def shortcut(gesture: Gesture) -> Page | None:
        if isinstance(gesture, TapSquare):
            return _direction(draft, (gesture.row, gesture.col), here)
        letter = gesture.character.upper() if isinstance(gesture, Typed) else ""
        return choose_row(COLUMNS.index(letter)) if letter in tuple(COLUMNS) else None

    def ask(question: str, squares: list[Square]) -> Page:
        lines = ("Find the first new tile, or touch its square.", "Hold NO to go back.")
        figure = draft.figure(*squares)
        return Page("square", SKRABBIL, Message(question, lines, Mood.ASKING), figure=figure, shortcut=shortcut)

    def choose_row(col: int) -> Page:
        def show(groups: Sequence[Sequence[int]]) -> Page:
            return ask("Which row?", [(row, col) for group in groups for row in group])

        return narrow(
            range(SIZE), lambda row: str(row + 1), show, lambda row: _direction(draft, (row, col), here), here
        )

    def show(groups: Sequence[Sequence[int]]) -> Page:
        return ask("Which column?", [(0, col) for group in groups for col in group])

    return narrow(range(SIZE), lambda col: COLUMNS[col], show, choose_row, leave)


def _direction(draft: Draft, start: Square, back: Action) -> Page:
    here = partial(_direction, draft, start, back)
    return Page(
        "direction",
        SKRABBIL,
        Message(f"From {square_name(start)}", ("Which way does the werd run?",), Mood.ASKING),
        no=Choice("Back", back),
        more=Choice("Down", partial(_letters, draft, start, DOWN, here)),
        yes=Choice("Across", partial(_letters, draft, start, ACROSS, here)),
        figure=draft.figure(start),
        undo=back,
    )


def _letters(draft: Draft, start: Square, direction: Square, back: Action) -> Page:
    taken = {**draft.board, **draft.tiles}
    line = (step(start, direction, count) for count in range(SIZE))
    free = [square for square in line if on_board(square) and square not in taken]

    def spelled(text: str) -> Draft:
        return replace(draft, tiles={**draft.tiles, **dict(zip(free, map(Tile, text), strict=False))})

    return TextEntry(
        draft.table,
        SKRABBIL,
        "The new tiles only",
        lambda text: review(spelled(text)) if text else back(),
        back,
        longest=len(free),
        figure=lambda text: spelled(text).figure(*free[len(text) : len(text) + 1]),
    ).page()
