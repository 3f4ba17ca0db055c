"""A make-believe board for the practice table."""

from collections.abc import Sequence
from typing import Any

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
