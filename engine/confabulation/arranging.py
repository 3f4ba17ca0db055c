"""Laying cards on the table, once it is settled which printed cells give the letters of the word."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.confabulation import poses
from engine.confabulation.cards import Layout, Placement
from engine.confabulation.poses import Places, Pose, Ways

Source = tuple[int, int]
"""A card's place in the hand, and one of its cells."""
Allowed = Mapping[tuple[int, int], Ways]
"""For each ordered pair of cards, the ways that they may lie."""
_Table = dict[int, Pose]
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
    """Lays out one card and all that the path links to it. The card with the fewest places left goes next."""

    def __init__(self, chosen: Mapping[int, Source], allowed: Allowed, effort: Effort) -> None:
        self._chosen = chosen
        self._allowed = allowed
        self._effort = effort
        self._touching: dict[int, set[int]] = {card: set() for card, _ in chosen.values()}
        for place, (card, _) in chosen.items():
            if place + 1 in chosen and (following := chosen[place + 1][0]) != card:
                self._touching[card].add(following)
                self._touching[following].add(card)
        self.tried: set[int] = set()
        """After a failure: cards that cannot lie together, wherever the others go."""

    def jams(self, card: int) -> bool:
        """Is this card already impossible to lay? One with a single neighbour seldom is, and is not tried."""
        return len(self._touching[card]) > 1 and self._start(card) is None

    def layout(self) -> Layout | None:
        """The whole word, once every letter has its cell."""
        arranged = self._start(max(self._touching, key=lambda card: len(self._touching[card])))
        if arranged is None:
            return None
        table, beneath = arranged
        top = min(pose.row for pose in table.values())
        left = min(pose.col for pose in table.values())
        stack = sorted(table.items(), key=lambda item: (beneath[item[0]].bit_count(), item[0]))
        squares = (table[card].square(cell) for _, (card, cell) in sorted(self._chosen.items()))
        return Layout(
            tuple(Placement(card, pose.row - top, pose.col - left, pose.turns) for card, pose in stack),
            tuple((row - top + 1, col - left + 1) for row, col in squares),
        )

    def _start(self, card: int) -> tuple[_Table, _Beneath] | None:
        self.tried = {card}
        self._effort.spend(3 * len(self._chosen))
        return self._extend({card: Pose(0, 0, 0)}, {card: 0})

    def _extend(self, table: _Table, beneath: _Beneath) -> tuple[_Table, _Beneath] | None:
        tightest = self._tightest(table)
        if tightest is None:
            return table, beneath
        card, anchor, choice = tightest
        self.tried.add(card)
        for pose in poses.tidiest_first(choice, anchor):
            self._effort.spend(12 + 2 * len(table))
            stacked = self._stack(card, pose, table, beneath)
            if stacked is not None and (arranged := self._extend({**table, card: pose}, stacked)):
                return arranged
        return None

    def _tightest(self, table: _Table) -> tuple[int, Pose, Places] | None:
        """The next card, one on the table that it has to touch, and its places around that one."""
        tightest, fewest = None, 0.0
        for card, neighbours in self._touching.items():
            if card in table or neighbours.isdisjoint(table):
                continue
            self._effort.spend(3 + 3 * len(table))
            anchor = table[min(neighbours.intersection(table))]
            choice = -1
            for other, pose in table.items():
                choice &= poses.places(self._allowed[other, card], pose, anchor, touching=other in neighbours)
            if not choice:
                return card, anchor, choice
            freedom = choice.bit_count() / len(neighbours) ** 2
            if tightest is None or freedom < fewest:
                tightest, fewest = (card, anchor, choice), freedom
        return tightest

    def _stack(self, card: int, pose: Pose, table: _Table, beneath: _Beneath) -> _Beneath | None:
        """The stacking order with this card added, unless it would have to be both above and below another."""
        lower = higher = 0
        for other, other_pose in table.items():
            on_top, below = poses.orders(self._allowed[other, card], other_pose, pose)
            if not below:
                lower |= 1 << other | beneath[other]
            elif not on_top:
                higher |= 1 << other
        if lower & higher:
            return None
        raised = lower | 1 << card
        stacked = {other: its | raised if (its | 1 << other) & higher else its for other, its in beneath.items()}
        return {**stacked, card: lower}
