"""A game's board reader, as a value: reading a photo gives a new one, so a reading that is dropped leaves no trace."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.crossword.board import Square, Tiles
from vision.reading import BLANK, Image, TurnReading

if TYPE_CHECKING:
    from vision.board import BoardFollower
    from vision.scene import Area

WATCHED_MARGIN = 0.05
"""Around the board, as a share of its size. Hands at the racks, further out, do not spoil a reading."""


@dataclass(frozen=True)
class FollowedBoard:
    follower: BoardFollower | None = None
    confirmed: dict[Square, str] | None = None
    """What the last photo truly showed. The follower learns it with the next, since the loop must not wait."""
    area: Area | None = None
    """Where the board lay in the last photo, with a margin."""

    def confirming(self, board: Tiles) -> FollowedBoard:
        return replace(self, confirmed=_as_seen(board))

    def read(self, photo: Image, board: Tiles) -> tuple[TurnReading, FollowedBoard]:
        from vision.board import BoardFollower
        from vision.scene import area_around

        # A new game may be on another set.
        follower = deepcopy(self.follower) if self.follower and board else BoardFollower()
        if self.confirmed is not None:
            follower.confirm(self.confirmed)
        reading = follower.read(photo, _as_seen(board))
        return reading, FollowedBoard(follower, area=area_around(reading.board.outline, photo, WATCHED_MARGIN))


def is_within(reading: TurnReading, photo: Image, area: Area) -> bool:
    from vision.scene import area_around

    left, top, right, bottom = area_around(reading.board.outline, photo, 0)
    return area[0] <= left and area[1] <= top and right <= area[2] and bottom <= area[3]


def _as_seen(board: Tiles) -> dict[Square, str]:
    return {square: BLANK if tile.blank else tile.letter for square, tile in board.items()}
