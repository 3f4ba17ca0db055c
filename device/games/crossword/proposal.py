"""Tiles on their way to being a play."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from device.flow.match import Match
from device.flow.page import Page
from device.games.crossword.board_reader import board_reader
from device.games.crossword.figure import Board, board_with
from engine.crossword.board import Square, Tile, Tiles
from engine.crossword.scoring import Werd, score_play
from vision.reading import TurnReading

TakeReading = Callable[["ProposedPlay", TurnReading], Page]


@dataclass(frozen=True)
class ProposedPlay:
    """For the next turn, or for an earlier one that is being corrected."""

    match: Match[Any, Any]
    placer: str
    board: Tiles
    """As it was before this play."""
    accept: Callable[["ProposedPlay"], Page]
    """Records it."""
    tiles: Tiles = field(default_factory=dict)
    seven_tile_bonus: bool = True
    no_new_tiles: Callable[[str], Page] | None = None
    """The page for a photo that shows none, given any advice about the photo."""
    sift: Callable[["ProposedPlay", TurnReading, TakeReading], Page] = lambda play, reading, take: take(play, reading)
    """The game's look at a reading before it is taken as a play, to set aside tiles that are no part of it."""
    photographed: bool = False
    next_play: Tiles = field(default_factory=dict)
    """The next player's tiles, which were in the same photo."""
    set_aside: Tiles = field(default_factory=dict)
    """Tiles in the photo that belong to no play."""

    @property
    def title(self) -> str:
        return self.match.title

    @property
    def words(self) -> tuple[Werd, ...]:
        return score_play(self.board, self.tiles, bonus=self.seven_tile_bonus)

    def with_tile(self, square: Square, tile: Tile | None) -> "ProposedPlay":
        others = {other: old for other, old in self.tiles.items() if other != square}
        return replace(self, tiles=others | ({square: tile} if tile else {}))

    def figure(self, *marked: Square) -> Board:
        return board_with(self.board, self.tiles, marked)

    def submit(self) -> Page:
        page = self.accept(self)
        if self.photographed:
            board_reader(self.match).confirm({**self.board, **self.tiles, **self.next_play, **self.set_aside})
        return page
