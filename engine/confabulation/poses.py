"""The ways that one card can lie beside, on or under another, as sets that fit in an integer.

A set has a bit for each pose of the second card, seen from the first, in each of the two stacking orders. Every pair
of letters rules some poses out, so one `&` tells whether two cards can still serve all the letters asked of them.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

Poses = int

_FAR = 4
"""Cards this many squares apart do not touch, so this offset stands for every greater one too."""
_SIDE = 2 * _FAR + 1
_PER_TURN = _SIDE * _SIDE
_PER_ORDER = 4 * _PER_TURN
_ONE_ORDER = (1 << _PER_ORDER) - 1
WIDEST_GAP = _FAR + 2
"""Letters this far apart in the word allow every offset."""


class Pose(NamedTuple):
    """Where a card's centre lies, and its clockwise quarter turns."""

    row: int
    col: int
    turns: int

    def square(self, cell: int) -> tuple[int, int]:
        """Where one of the card's cells lands."""
        row, col = _turn(cell // 3 - 1, cell % 3 - 1, self.turns)
        return self.row + row, self.col + col


HOME = Pose(0, 0, 0)


def every_pose(*, overlap: bool) -> Poses:
    one_turn = _box(0, 0, _FAR) & ~(0 if overlap else _box(0, 0, 2))
    return sum(one_turn << shift for shift in range(0, 2 * _PER_ORDER, _PER_TURN))


@cache
def joining(first_cell: int, second_cell: int, gap: int) -> Poses:
    """The poses that leave both cells showing, at most `gap` steps apart."""
    first_row, first_col = HOME.square(first_cell)
    poses = 0
    for turns in range(4):
        second_row, second_col = Pose(0, 0, turns).square(second_cell)
        near = _box(first_row - second_row, first_col - second_col, gap)
        on_top = near & ~_box(first_row, first_col, 1)
        beneath = near & ~_box(-second_row, -second_col, 1)
        poses |= (on_top | beneath << _PER_ORDER) << turns * _PER_TURN
    return poses


def orders(poses: Poses, first: Pose, second: Pose) -> tuple[bool, bool]:
    """With the cards lying so, may the second be on top, and may it be beneath?"""
    row, col = _turn(second.row - first.row, second.col - first.col, -first.turns)
    row, col = max(-_FAR, min(_FAR, row)), max(-_FAR, min(_FAR, col))
    bit = (second.turns - first.turns) % 4 * _PER_TURN + (row + _FAR) * _SIDE + col + _FAR
    return bool(poses >> bit & 1), bool(poses >> bit + _PER_ORDER & 1)


def count(poses: Poses) -> int:
    return _in_either_order(poses).bit_count()


def around(first: Pose, poses: Poses) -> Iterator[Pose]:
    """Each place on the table where the second card may lie. Complete only for cards that have to touch."""
    left = _in_either_order(poses)
    while left:
        bit = left.bit_length() - 1
        left ^= 1 << bit
        turns, offset = divmod(bit, _PER_TURN)
        row, col = _turn(offset // _SIDE - _FAR, offset % _SIDE - _FAR, first.turns)
        yield Pose(first.row + row, first.col + col, (first.turns + turns) % 4)


def _in_either_order(poses: Poses) -> Poses:
    return poses & _ONE_ORDER | poses >> _PER_ORDER


def _turn(row: int, col: int, turns: int) -> tuple[int, int]:
    return ((row, col), (col, -row), (-row, -col), (-col, row))[turns % 4]


@cache
def _box(row: int, col: int, radius: int) -> Poses:
    """The offsets within `radius` of one offset, for a single turn and order."""
    rows, cols = (
        range(max(0, _FAR + middle - radius), min(_SIDE, _FAR + middle + radius + 1)) for middle in (row, col)
    )
    line = sum(1 << place for place in cols)
    return sum(line << place * _SIDE for place in rows)
