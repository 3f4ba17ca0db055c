"""A make-believe board for the practice table and the demo."""

from collections.abc import Sequence
from typing import Any

from device.flow.kit import DemoPilot
from engine.crossword.board import Square, Tile, Tiles, as_rows, placement_problem, step
from vision.reading import Image


def tiles_from(text: str, start: Square, direction: Square) -> Tiles:
    """A dot stands for a tile that is already on the board."""
    return {step(start, direction, index): Tile(letter) for index, letter in enumerate(text) if letter != "."}


def photo_of_next_play(plays: Sequence[Tiles], game: Any) -> Image:
    """The board with the first of these plays that is legal on it."""
    from device.practice.pictures import board_photo

    board: Tiles = game.board
    play = next((tiles for tiles in plays if not placement_problem(board, tiles)), {})
    return board_photo(as_rows({**board, **play}))


def read_board(pilot: DemoPilot) -> None:
    """The demo's way of taking a turn."""
    pilot.wait_for("placing")
    pilot.press("Read the board")
    if pilot.screen == "practice photo":
        pilot.press("Skip")
    while pilot.screen == "tile doubt":
        pilot.press("Choose")
