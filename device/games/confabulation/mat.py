"""A dealt hand on a mat of squares, and what a finger does to it.

mat.js does the same on a phone, so that a finger never waits for the network. A test holds both to the same answers.

No gesture depends on timing. A tap lights a letter, a drag from the lit letters traces a word, and any other drag moves
a card. Whether the word counts is for the referee.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, product, takewhile

from device.flow.inputs import Contact, Drag
from engine.confabulation.arranging import Source
from engine.confabulation.cards import Hand, Placement
from engine.confabulation.poses import Pose
from engine.confabulation.scoring import SHORTEST

Square = tuple[int, int]
Point = tuple[float, float]
"""Down and across, in squares."""
Laid = tuple[Placement, ...]
"""Bottom first."""

WOBBLE = 0.35
"""A finger that moves less than this many squares has only tapped."""
REACH = 0.42
"""A trace takes a letter when it comes this near to its middle, so that a diagonal slips between its neighbours."""
TRACE_STEP = 0.2


def spread(cards: int, rows: int, cols: int) -> Laid:
    """As far apart as the mat allows, which leaves room to work between them."""

    def spaced(index: int, count: int, squares: int) -> int:
        return round((squares - 3) * (index / (count - 1) if count > 1 else 0.5))

    lines = math.ceil(cards / (cols // 3))
    across = math.ceil(cards / lines)
    return tuple(
        Placement(card, spaced(card // across, lines, rows), spaced(card % across, across, cols), 0)
        for card in range(cards)
    )


@dataclass(frozen=True)
class Finger:
    start: Point
    at: Point
    on: Source
    """The letter that it came down on."""
    traces: bool
    has_moved: bool = False


@dataclass(frozen=True)
class Mat:
    hand: Hand
    rows: int
    cols: int
    overlap: bool
    cards: Laid
    path: tuple[Source, ...] = ()
    """The lit letters. They go with their cards, so a word can be built up as the cards are brought together."""
    chosen: int = 0
    """The card that was last touched."""
    finger: Finger | None = None

    @cached_property
    def showing(self) -> dict[Square, Source]:
        return {self.square_of((each.card, cell)): (each.card, cell) for each in self.cards for cell in range(9)}

    @property
    def word(self) -> str:
        return "".join(self.hand[card][cell] for card, cell in self.path)

    @property
    def carried_to(self) -> Point | None:
        """Where the chosen card's corner is, while it is being carried."""
        finger, placed = self.finger, self.placement(self.chosen)
        if finger is None or finger.traces or not finger.has_moved:
            return None
        row, col = placed.row + finger.at[0] - finger.start[0], placed.col + finger.at[1] - finger.start[1]
        return min(max(row, 0), self.rows - 3), min(max(col, 0), self.cols - 3)

    def placement(self, card: int) -> Placement:
        return next(each for each in self.cards if each.card == card)

    def square_of(self, source: Source) -> Square:
        placed = self.placement(source[0])
        return Pose(placed.row + 1, placed.col + 1, placed.turns).square(source[1])

    def landing(self, corner: Point) -> Square:
        """The nearest place for the chosen card."""
        in_the_way = [] if self.overlap else [each for each in self.cards if each.card != self.chosen]
        free = (
            (row, col)
            for row, col in product(range(self.rows - 2), range(self.cols - 2))
            if all(max(abs(row - each.row), abs(col - each.col)) >= 3 for each in in_the_way)
        )
        return min(free, key=lambda square: math.dist(square, corner))

    def turned(self) -> "Mat":
        """The chosen card, a quarter turn clockwise."""
        cards = (replace(each, turns=(each.turns + 1) % 4) if each.card == self.chosen else each for each in self.cards)
        return self.laid(tuple(cards))

    def laid(self, cards: Laid) -> "Mat":
        """As much of the word stays lit as can still be traced. A lone letter goes out."""
        mat = replace(self, cards=cards, finger=None)
        seen = list(takewhile(lambda source: source in mat.showing.values(), self.path))
        joins = list(takewhile(lambda pair: mat._touch(*pair), pairwise(seen)))
        return replace(mat, path=self.path[: len(joins) + 1] if joins else ())

    def dragged(self, drag: Drag) -> tuple["Mat", str]:
        """The mat afterwards, and the word that was written, if any."""
        point, finger = (drag.row, drag.col), self.finger
        if drag.contact is Contact.DOWN:
            return self._pressed(point), ""
        if finger is None:
            return self, ""
        mat = self._moved(finger, point)
        return mat._lifted() if drag.contact is Contact.LIFTED else (mat, "")

    def _pressed(self, point: Point) -> "Mat":
        source = self._letter_at(point)
        if source is None:
            return replace(self, path=(), finger=None)
        finger = Finger(point, point, source, traces=source in self.path or self._follows(source))
        return replace(self, chosen=source[0], finger=finger)

    def _moved(self, finger: Finger, point: Point) -> "Mat":
        if not finger.has_moved and math.dist(finger.start, point) < WOBBLE:
            return self
        mat = replace(self, finger=replace(finger, at=point, has_moved=True))
        if not finger.traces:
            return mat
        if not finger.has_moved:
            mat = mat._reaching(finger.on)
        for step in _along(finger.at, point):
            source = self._letter_at(step)
            if source and math.dist((step[0] % 1, step[1] % 1), (0.5, 0.5)) <= REACH:
                mat = mat._reaching(source) if source in mat.path[-2:] or mat._follows(source) else mat
        return mat

    def _lifted(self) -> tuple["Mat", str]:
        finger, mat = self.finger, replace(self, finger=None)
        assert finger
        if corner := self.carried_to:
            row, col = self.landing(corner)
            others = (each for each in self.cards if each.card != self.chosen)
            return self.laid((*others, replace(self.placement(self.chosen), row=row, col=col))), ""
        if not finger.has_moved:
            return mat._tapped(finger.on), ""
        return (replace(mat, path=()), self.word) if len(self.path) >= SHORTEST else (mat, "")

    def _tapped(self, source: Source) -> "Mat":
        """A second tap on a lone letter turns its card. On any other lit letter, it puts the word back to before it."""
        if self.path == (source,):
            return self.turned()
        if source in self.path:
            return replace(self, path=self.path[: self.path.index(source)])
        return replace(self, path=(*self.path, source) if self._follows(source) else (source,))

    def _reaching(self, source: Source) -> "Mat":
        """The word goes on to this letter, or back to it."""
        before = self.path[: self.path.index(source)] if source in self.path else self.path
        return replace(self, path=(*before, source))

    def _follows(self, source: Source) -> bool:
        return bool(self.path) and source not in self.path and self._touch(self.path[-1], source)

    def _touch(self, first: Source, second: Source) -> bool:
        return math.dist(self.square_of(first), self.square_of(second)) < 2

    def _letter_at(self, point: Point) -> Source | None:
        return self.showing.get((math.floor(point[0]), math.floor(point[1])))


def _along(start: Point, end: Point) -> Iterator[Point]:
    """A quick finger is reported only now and then, and must not skip the letters in between."""
    steps = math.ceil(math.dist(start, end) / TRACE_STEP)
    for step in range(1, steps + 1):
        yield start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps
