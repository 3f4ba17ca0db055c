"""Reads one turn after another from the same board."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from device.flow.match import Match
from device.reading.ahead import NextReading, NotWantedError, Progress
from device.reading.readers import Readers
from engine.crossword.board import Square, Tiles
from vision.reading import BLANK, Image, TurnReading

if TYPE_CHECKING:
    from vision.board import BoardFollower
    from vision.scene import Area

WATCHED_MARGIN = 0.05
"""Around the board, as a share of its size. Hands at the racks, further out, do not spoil a reading."""


class BoardReader:
    """What the photos so far have shown. `read_turn` blocks, so it belongs in a job."""

    def __init__(self, readers: Readers) -> None:
        self._readers, self._board = readers, FollowedBoard()

    def next_turn(self, board: Tiles) -> NextReading | None:
        """For a page on which YES calls `read_turn`."""
        watched = self._board.area if board else None

        def read(photo: Image, _: Progress) -> tuple[TurnReading, FollowedBoard]:
            reading, followed = self._board.read(photo, board)
            if watched and not _is_within(reading, photo, watched):
                raise NotWantedError  # The board has been moved, and a change on part of it would go unseen.
            return reading, followed

        return NextReading(("turn", dict(board)), read, watched, fine=False) if self._readers.is_live else None

    def read_turn(self, board: Tiles, upload: bytes | None = None) -> TurnReading:
        found = self._readers.read_ahead(self.next_turn(board), upload)
        reading: TurnReading
        reading, self._board = found or self._board.read(self._readers.photo(upload, fine=False), board)
        self._readers.ahead.forget()
        return reading

    def confirm(self, board: Tiles) -> None:
        """The last photo showed exactly these tiles."""
        self._board = replace(self._board, confirmed=_as_seen(board))
        self._readers.ahead.forget()


@dataclass(frozen=True)
class FollowedBoard:
    """Reading a photo gives a new one, so a reading that is dropped leaves no trace."""

    follower: BoardFollower | None = None
    confirmed: dict[Square, str] | None = None
    """What the last photo truly showed. The follower learns it with the next, since the loop must not wait."""
    area: Area | None = None
    """Where the board lay in the last photo, with a margin."""

    def read(self, photo: Image, board: Tiles) -> tuple[TurnReading, FollowedBoard]:
        from vision.board import BoardFollower
        from vision.scene import area_around

        # A new game may be on another set.
        follower = deepcopy(self.follower) if self.follower and board else BoardFollower()
        if self.confirmed is not None:
            follower.confirm(self.confirmed)
        reading = follower.read(photo, _as_seen(board))
        return reading, FollowedBoard(follower, area=area_around(reading.board.outline, photo, WATCHED_MARGIN))


def _is_within(reading: TurnReading, photo: Image, area: Area) -> bool:
    from vision.scene import area_around

    left, top, right, bottom = area_around(reading.board.outline, photo, 0)
    return area[0] <= left and area[1] <= top and right <= area[2] and bottom <= area[3]


def _as_seen(board: Tiles) -> dict[Square, str]:
    return {square: BLANK if tile.blank else tile.letter for square, tile in board.items()}


@lru_cache(maxsize=1)
def board_reader(match: Match[Any, Any]) -> BoardReader:
    """One for the whole match. It is no part of the scratch state, since an undo leaves the real board as it was."""
    return BoardReader(match.readers)
