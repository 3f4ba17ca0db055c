"""The exact search for a layout: choose a printed cell for each letter first, and lay the cards to suit."""

from itertools import permutations

from engine.confabulation import poses
from engine.confabulation.arranging import Allowed, Arranger, Effort, Source
from engine.confabulation.cards import Hand, Layout

_Options = dict[int, list[Source]]
"""For each place in the word that has no cell yet, the cells that could still serve."""

_STEPS = [[max(abs(a // 3 - b // 3), abs(a % 3 - b % 3)) for b in range(9)] for a in range(9)]


def search(hand: Hand, word: str, effort: Effort, *, overlap: bool, most_cards: int) -> Layout | None:
    """A layout, or None when there is none. Raises OutOfEffortError when it cannot tell in the steps given."""
    options = {
        place: [(card, cell) for card, faces in enumerate(hand) for cell in range(9) if faces[cell] == letter]
        for place, letter in enumerate(word)
    }
    allowed = dict.fromkeys(permutations(range(len(hand)), 2), poses.every_way(overlap=overlap))
    effort.spend(10 * len(word))
    return _Chooser(effort, most_cards).choose(options, allowed)


class _Chooser:
    """Gives a cell to the letter with the fewest left, and strikes out what that rules out for the other letters."""

    def __init__(self, effort: Effort, most_cards: int) -> None:
        self._effort = effort
        self._most_cards = most_cards
        self._chosen: dict[int, Source] = {}
        self._jammed: set[int] | None = None
        """Cards that cannot lie together with the letters they have now."""

    def choose(self, options: _Options, allowed: Allowed) -> Layout | None:
        if not options:
            arranger = Arranger(self._chosen, allowed, self._effort)
            layout = arranger.layout()
            self._jammed = arranger.tried
            return layout
        place = min(options, key=lambda place: self._freedom(place, options))
        in_use = {card for card, _ in self._chosen.values()}
        for source in sorted(options[place], key=lambda source: (source[0] not in in_use, source[1] == 4)):
            self._effort.spend(8 + len(self._chosen))
            narrowed = self._narrow_ways(place, source, allowed)
            if narrowed is None:
                continue
            remaining = self._narrow_options(place, source, options, narrowed, in_use | {source[0]})
            if remaining is None:
                continue
            self._chosen[place] = source
            closes_loop = source[0] in in_use or self._settled_neighbours(place) == 2
            jammed = closes_loop and len(in_use) > 2 and remaining and self._jams(source[0], narrowed)
            layout = None if jammed else self.choose(remaining, narrowed)
            del self._chosen[place]
            # No other cell for this letter can free a jam that its card has no part in.
            if layout or (self._jammed and source[0] not in self._jammed):
                return layout
            self._jammed = None
        return None

    def _freedom(self, place: int, options: _Options) -> float:
        """A letter beside a settled one goes early, since that is where a bad choice shows."""
        return len(options[place]) / (1 + 2 * self._settled_neighbours(place))

    def _settled_neighbours(self, place: int) -> int:
        return (place - 1 in self._chosen) + (place + 1 in self._chosen)

    def _jams(self, card: int, allowed: Allowed) -> bool:
        """Cards that fit in pairs may still not fit in a loop of three or more, which only laying them out shows."""
        arranger = Arranger(self._chosen, allowed, self._effort)
        self._jammed = arranger.tried if arranger.jams(card) else None
        return self._jammed is not None

    def _narrow_ways(self, place: int, source: Source, allowed: Allowed) -> Allowed | None:
        card, cell = source
        narrowed = dict(allowed)
        for other_place, (other, other_cell) in self._chosen.items():
            if other != card:
                gap = min(abs(place - other_place), poses.WIDEST_GAP)
                narrowed[card, other] &= poses.joining(cell, other_cell, gap)
                if not narrowed[card, other]:
                    return None
                narrowed[other, card] &= poses.joining(other_cell, cell, gap)
        return narrowed

    def _narrow_options(
        self, place: int, source: Source, options: _Options, allowed: Allowed, in_use: set[int]
    ) -> _Options | None:
        card, cell = source
        room = len(in_use) < self._most_cards
        remaining = {}
        for other_place, sources in options.items():
            if other_place == place:
                continue
            self._effort.spend(1 + len(sources))
            gap = min(abs(place - other_place), poses.WIDEST_GAP)
            remaining[other_place] = [
                (other, other_cell)
                for other, other_cell in sources
                if (
                    0 < _STEPS[cell][other_cell] <= gap
                    if other == card
                    else (room or other in in_use) and allowed[card, other] & poses.joining(cell, other_cell, gap)
                )
            ]
            if not remaining[other_place]:
                return None
        return remaining
