"""Whose list is whose (ruling C15): by the name that heads it, by its old ink, or else by a guess."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from device.games.confabulation.reader.answers import KnownSheet
from vision.handwriting.likeness import Look, unlikeness

_STRANGER, _SECOND_PAGE = 4.0, 3.0
"""Unlikeness: that is assumed of a player who has had no sheet yet, and below which a list may be a second page."""
_BY_NAME = 20
"""What a likeness to a name is worth, against the look of a sheet."""


@dataclass(frozen=True)
class Clues:
    names: Mapping[int, float]
    """How like the list's heading is to each player's name that it resembles. An exact match is 1."""
    named: int | None
    """The player whose name plainly heads it."""
    owner: int | None
    """The player whose old ink is on the sheet."""
    look: Look

    @property
    def claims(self) -> list[int]:
        """The stronger first: an exact name, then the old ink, then a name that was hard to read."""
        seats = [seat for seat in (self.owner, self.named) if seat is not None]
        return sorted(seats, key=lambda seat: self.names.get(seat) != 1)

    @property
    def writer(self) -> int | None:
        """If there is no doubt of it."""
        return self.claims[0] if len(set(self.claims)) == 1 else None


def guess_writers(
    lists: Sequence[Clues], waiting: Collection[int], known: Sequence[KnownSheet], settled: Sequence[Clues]
) -> list[int | None]:
    """A player for each list, the best matches first. `settled` are the photo's lists whose writers are sure."""
    looks = {sheet.player: Look(*sheet.look) for sheet in known if sheet.look}
    free = sorted(set(waiting) - {clues.writer for clues in settled})
    guesses = {at: clues.claims[0] for at, clues in enumerate(lists) if clues.claims}

    def cost(pair: tuple[int, int]) -> float:
        clues, seat = lists[pair[0]], pair[1]
        unlike = unlikeness(clues.look, looks[seat]) if seat in looks else _STRANGER
        return unlike - _BY_NAME * clues.names.get(seat, 0)

    # With nothing else to go by, the sheets go to the players in their order, clockwise.
    clockwise = sorted(range(len(lists)), key=lambda at: math.atan2(lists[at].look.y - 0.5, lists[at].look.x - 0.5))
    for at, seat in sorted(product(clockwise, free), key=cost):
        if at not in guesses and seat not in guesses.values():
            guesses[at] = seat
    written = [(clues.look, clues.writer) for clues in settled]
    written += [(lists[at].look, seat) for at, seat in guesses.items()]
    return [guesses[at] if at in guesses else _second_page(clues, written) for at, clues in enumerate(lists)]


def _second_page(clues: Clues, written: Sequence[tuple[Look, int | None]]) -> int | None:
    """For a list that is left over when everyone has one."""
    if clues.names:
        return max(clues.names, key=lambda seat: clues.names[seat])
    alike = [(unlikeness(clues.look, look), seat) for look, seat in written if seat is not None]
    unlike, seat = min(alike, default=(math.inf, None))
    return seat if unlike < _SECOND_PAGE else None
