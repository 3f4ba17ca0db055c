"""The ways that two cards can lie beside or on each other, as sets that fit in an integer.

Every pair of letters rules some ways out, so one `&` tells whether two cards can still serve all the letters asked of
them, and a shift and an `&` tell where a third card can go.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

Places = int
"""A bit for each turn of a card at each square of a 9 by 9 window, which is centred on another card."""
Ways = int
"""A set of Places for each turn of that other card, and for lying on top of it or beneath it."""

_FAR = 4
"""Cards this many squares apart do not touch, so the window's rim also stands for everywhere beyond it."""
_SIDE = 2 * _FAR + 1
_SQUARES = _SIDE * _SIDE
_PLACES = 4 * _SQUARES
_EVERY_PLACE = (1 << _PLACES) - 1
WIDEST_GAP = _FAR + 2
"""Letters this far apart in the word allow the whole window."""


class Pose(NamedTuple):
    """Where a card's centre lies, and its clockwise quarter turns."""

    row: int
    col: int
    turns: int

    def square(self, cell: int) -> tuple[int, int]:
        """Where one of the card's cells lands."""
        row, col = cell // 3 - 1, cell % 3 - 1
        row, col = ((row, col), (col, -row), (-row, -col), (-col, row))[self.turns]
        return self.row + row, self.col + col


@cache
def every_way(*, overlap: bool) -> Ways:
    squares = _box(0, 0, _FAR) & ~(0 if overlap else _box(0, 0, 2))
    return sum(squares << shift for shift in range(0, 8 * _PLACES, _SQUARES))


@cache
def joining(first_cell: int, second_cell: int, gap: int) -> Ways:
    """The ways that leave both cells showing, at most `gap` steps apart."""
    ways = 0
    for first_turns, second_turns in product(range(4), repeat=2):
        first_row, first_col = Pose(0, 0, first_turns).square(first_cell)
        second_row, second_col = Pose(0, 0, second_turns).square(second_cell)
        near = _box(first_row - second_row, first_col - second_col, gap)
        on_top = near & ~_box(first_row, first_col, 1)
        beneath = near & ~_box(-second_row, -second_col, 1)
        ways |= (on_top | beneath << _PLACES) << 2 * _PLACES * first_turns + _SQUARES * second_turns
    return ways


def places(ways: Ways, first: Pose, middle: Pose, *, touching: bool) -> Places:
    """Where the first card lets the second lie, in the window around `middle`."""
    both_orders = ways >> 2 * _PLACES * first.turns
    down, across = first.row - middle.row, first.col - middle.col
    shift = down * _SIDE + across
    either = (both_orders | both_orders >> _PLACES) & _EVERY_PLACE
    moved = either << shift if shift >= 0 else either >> -shift
    seen = _window(down, across)
    return moved & seen if touching else (moved | ~seen) & _EVERY_PLACE


def orders(ways: Ways, first: Pose, second: Pose) -> tuple[bool, bool]:
    """With the cards lying so, may the second be on top, and may it be beneath?"""
    down, across = second.row - first.row, second.col - first.col
    if abs(down) > 2 or abs(across) > 2:
        return True, True
    bit = 2 * _PLACES * first.turns + _SQUARES * second.turns + (down + _FAR) * _SIDE + across + _FAR
    return bool(ways >> bit & 1), bool(ways >> bit + _PLACES & 1)


def tidiest_first(choice: Places, middle: Pose) -> Iterator[Pose]:
    for ring in _rings():
        left = choice & ring
        while left:
            lowest = left & -left
            left ^= lowest
            turns, square = divmod(lowest.bit_length() - 1, _SQUARES)
            yield Pose(middle.row + square // _SIDE - _FAR, middle.col + square % _SIDE - _FAR, turns)


@cache
def _rings() -> list[Places]:
    """Side by side (which suits a wide screen), one above the other, staggered, then ever more covered."""
    rings: dict[tuple[int, int], Places] = {}
    for down, across in product(range(-3, 4), repeat=2):
        covered = (3 - abs(down)) * (3 - abs(across))
        rank = covered, 0 if covered or not down else 1 if not across else 2
        rings[rank] = rings.get(rank, 0) | _at_every_turn(_box(down, across, 0))
    return [rings[rank] for rank in sorted(rings)]


@cache
def _window(down: int, across: int) -> Places:
    return _at_every_turn(_box(down, across, _FAR))


def _at_every_turn(squares: int) -> Places:
    return sum(squares << shift for shift in range(0, _PLACES, _SQUARES))


@cache
def _box(row: int, col: int, radius: int) -> int:
    """A bit for each of the window's squares within `radius` of one square."""
    rows, cols = (range(max(0, _FAR + at - radius), min(_SIDE, _FAR + at + radius + 1)) for at in (row, col))
    line = sum(1 << place for place in cols)
    return sum(line << place * _SIDE for place in rows)
