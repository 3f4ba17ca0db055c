"""Laying cards on the table, once it is settled which printed cell gives each letter of the word."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.confabulation import poses
from engine.confabulation.cards import Layout, Placement
from engine.confabulation.poses import HOME, Pose, Poses

Source = tuple[int, int]
"""A card's place in the hand, and one of its cells."""
Allowed = Mapping[tuple[int, int], Poses]
"""For each ordered pair of cards, how the second may lie as seen from the first."""
_Beneath = dict[int, int]
"""For each card on the table, a bit for every card that has to be lower in the stack, directly or not."""


class OutOfEffortError(Exception):
    """The search has used all the steps it was given."""


@dataclass
class Effort:
    """Steps left. Counting work, not time, gives the same answers on every machine."""

    left: int

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfEffortError


class Arranger:
    """Places the most constrained card next, against one that it has to touch."""

    def __init__(self, sources: Sequence[Source], allowed: Allowed, effort: Effort) -> None:
        self._sources = sources
        self._allowed = allowed
        self._effort = effort
        self._cards = {card for card, _ in sources}
        steps = {(first, second) for (first, _), (second, _) in pairwise(sources) if first != second}
        both_ways = steps | {(second, first) for first, second in steps}
        self._touching = sorted(both_ways, key=lambda pair: (poses.count(allowed[pair]), pair))
        self.tried: set[int] = set()
        """After a failure: cards that cannot lie together, wherever the others go."""

    def arrange(self) -> Layout | None:
        first = self._touching[0][0] if self._touching else self._sources[0][0]
        self.tried = {first}
        return self._extend({first: HOME}, {first: 0})

    def _extend(self, table: dict[int, Pose], beneath: _Beneath) -> Layout | None:
        if len(table) == len(self._cards):
            return self._layout(table, beneath)
        anchor, card = next(pair for pair in self._touching if pair[0] in table and pair[1] not in table)
        self.tried.add(card)
        places = list(poses.around(table[anchor], self._allowed[anchor, card]))
        self._effort.spend(len(places) * (2 + len(table)) * 2)
        for pose in sorted(places, key=lambda pose: _untidiness(pose, table[anchor])):
            stacked = self._stack(card, pose, table, beneath)
            if stacked is not None and (layout := self._extend({**table, card: pose}, stacked)):
                return layout
        return None

    def _stack(self, card: int, pose: Pose, table: dict[int, Pose], beneath: _Beneath) -> _Beneath | None:
        """The stacking order with this card added, unless some letter would be covered or out of reach."""
        lower = higher = 0
        for other, other_pose in table.items():
            on_top, below = poses.orders(self._allowed[other, card], other_pose, pose)
            if not on_top and not below:
                return None
            if not below:
                lower |= 1 << other | beneath[other]
            elif not on_top:
                higher |= 1 << other
        if lower & higher:
            return None
        raised = lower | 1 << card
        stacked = {other: its | raised if (its | 1 << other) & higher else its for other, its in beneath.items()}
        return {**stacked, card: lower}

    def _layout(self, table: dict[int, Pose], beneath: _Beneath) -> Layout:
        top = min(pose.row for pose in table.values())
        left = min(pose.col for pose in table.values())
        bottom_first = sorted(table, key=lambda card: (beneath[card].bit_count(), card))
        squares = (table[card].square(cell) for card, cell in self._sources)
        return Layout(
            tuple(
                Placement(card, table[card].row - top, table[card].col - left, table[card].turns)
                for card in bottom_first
            ),
            tuple((row - top + 1, col - left + 1) for row, col in squares),
        )


def _untidiness(pose: Pose, anchor: Pose) -> tuple[int, int, bool, bool]:
    """Least covered, then most nearly edge to edge, then unturned, then side by side to suit a wide screen."""
    down, across = abs(pose.row - anchor.row), abs(pose.col - anchor.col)
    return (3 - down) * (3 - across), min(down, across), pose.turns != 0, down > across
