"""Tiles on their way to being a play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from device.flow.match import Match
from device.flow.page import Page
from device.flow.views import Row, Werds
from device.games.crossword.board_reader import board_reader
from device.games.crossword.figure import Board
from engine.crossword.board import Square, Tile, Tiles, as_rows
from engine.crossword.scoring import Werd
from vision.reading import TurnReading

TakeReading = Callable[["ProposedPlay", TurnReading], Page]


@dataclass(frozen=True, kw_only=True)
class ProposedPlay:
    """For the next turn, or for an earlier one that is being corrected. The game supplies all but the tiles."""

    match: Match[Any, Any]
    placer: str
    board: Tiles
    """As it was before this play."""
    seven_tile_bonus: bool
    accept: Callable[["ProposedPlay"], Page]
    """Records it."""
    no_new_tiles: Callable[[str], Page]
    """The page for a photo that shows none, given any advice about the photo."""
    sift: Callable[["ProposedPlay", TurnReading, TakeReading], Page] = lambda play, reading, take: take(play, reading)
    """The game's look at a reading before it is taken as a play, to set aside tiles that are no part of it."""
    tiles: Tiles = field(default_factory=dict)
    photographed: bool = False
    next_play: Tiles = field(default_factory=dict)
    """The next player's tiles, which were in the same photo."""
    set_aside: Tiles = field(default_factory=dict)
    """Tiles in the photo that belong to no play."""

    @property
    def title(self) -> str:
        return self.match.title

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


def board_with(old: Tiles, fresh: Tiles, marked: Iterable[Square] = ()) -> Board:
    return Board(as_rows({**old, **fresh}), frozenset(fresh), frozenset(marked))


def words_panel(words: Iterable[Werd], board: Tiles, prompt: str) -> Werds:
    """A blank is a small letter, as on a `Board`."""
    rows = as_rows(board)
    return Werds(tuple(Row("".join(rows[r][c] for r, c in word.squares), points=word.points) for word in words), prompt)
