"""Asking for a square: its column and row on the buttons, a touch on the board, or a name typed, such as K7."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from device.flow.inputs import BACKSPACE
from device.flow.narrowing import Groups, narrow, span
from device.flow.page import Action, Page
from device.flow.views import Message, Mood
from device.games.crossword.proposal import ProposedPlay
from engine.crossword.board import COLUMNS, SIZE, Square, on_board
from engine.errors import RuleError

_ROWS = [str(row + 1) for row in range(SIZE)]


def ask_square(play: ProposedPlay, chosen: Callable[[Square], Page], back: Action) -> Page:
    here = partial(ask_square, play, chosen, back)

    def typed_column(character: str) -> Page | None:
        letter = character.upper()
        return choose_row(letter) if letter in tuple(COLUMNS) else None

    def typed_row(col: int, so_far: str, character: str) -> Page | None:
        """Row 1 is taken at once, and a second digit then makes it one of 10 to 15."""
        if character == BACKSPACE:
            return here()
        if (number := so_far + character) not in _ROWS:
            return typed_column(character)
        return replace(chosen((_ROWS.index(number), col)), on_key=partial(typed_row, col, number))

    def ask(question: str, squares: list[Square], on_key: Callable[[str], Page | None]) -> Page:
        return Page(
            "square",
            play.title,
            Message(question, ("Find the first new tile, or touch its square.", "Hold NO to go back."), Mood.ASKING),
            figure=play.figure(*squares),
            on_square=lambda square: chosen(checked(square)),
            on_key=on_key,
            on_phones=Message("Where is the first new tile?", mood=Mood.ASKING),
        )

    def choose_row(letter: str) -> Page:
        col = COLUMNS.index(letter)

        def show_rows(groups: Groups[str]) -> Page:
            squares = [(_ROWS.index(row), col) for group in groups for row in group]
            return ask("Which row?", squares, partial(typed_row, col, ""))

        return narrow(_ROWS, span, show_rows, lambda row: chosen((_ROWS.index(row), col)), here)

    def show_columns(groups: Groups[str]) -> Page:
        return ask("Which column?", [(0, COLUMNS.index(col)) for group in groups for col in group], typed_column)

    return narrow(COLUMNS, span, show_columns, choose_row, back)


def checked(square: Square) -> Square:
    """A phone may send any row and column."""
    if not on_board(square):
        raise RuleError("That square is not on the board.")
    return square
