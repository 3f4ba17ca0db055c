"""Shares the letters and the likeliest whole texts among the three buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from device.flow.completions import as_spelled
from device.flow.narrowing import Groups, equally_likely, thirds

MOST_OFFERED = 3
MOST_WEIGHED = 500  # Suggestions beyond these count for too little to be worth a Pi's time.
RANK_OFFSET = 5  # The nth suggestion is taken to be as likely as 1 / (n + this).
WORTH_A_BUTTON = 0.2  # Suggestions are offered only if the right one is at least this likely to be among them.
SURPRISE = 0.25  # The chance that the text is none of those suggested. It keeps every letter within six presses.


@dataclass(frozen=True)
class Whole:
    """A whole text that is suggested. Choosing it ends the spelling."""

    text: str


Key = str | Whole


class Keys:
    """With nothing to suggest, each of 27 symbols takes three presses. Otherwise the likely ones take fewer."""

    def __init__(self, symbols: str, text: str, suggestions: Sequence[str]) -> None:
        chances = {whole: 1 / (rank + RANK_OFFSET) for rank, whole in enumerate(suggestions[:MOST_WEIGHED])}
        offered = list(chances)[:MOST_OFFERED]
        if sum(chances[whole] for whole in offered) < WORTH_A_BUTTON * sum(chances.values()):
            offered = []
        self.options: Sequence[Key] = [*symbols, *map(Whole, offered)]
        # A first letter is hardly more foreseeable than any other, so it keeps its usual place.
        others = {whole: chance for whole, chance in chances.items() if text and whole not in offered}
        self._next_letters = _next_letters(as_spelled(text), others, symbols)
        self._surprise = SURPRISE / (1 - SURPRISE) * sum(self._next_letters.values()) / len(symbols)

    def split(self, options: Sequence[Key]) -> Groups[Key]:
        """Whole texts have YES to themselves, until they are all that is left."""
        symbols = [option for option in options if isinstance(option, str)]
        if symbols and (wholes := options[len(symbols) :]):
            return [*equally_likely(symbols, self._weight, parts=2), wholes]
        if not symbols:
            return [*[()] * (MOST_OFFERED - len(options)), *([whole] for whole in reversed(options))]
        return equally_likely(symbols, self._weight) if self._next_letters else thirds(symbols)

    def _weight(self, symbol: str) -> float:
        return self._next_letters.get(symbol, 0) + self._surprise if self._next_letters else 1


def _next_letters(start: str, chances: dict[str, float], symbols: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for whole, chance in chances.items():
        spelled = "".join(symbol for symbol in as_spelled(whole) if symbol in symbols)
        if spelled.startswith(start) and spelled != start:
            letter = spelled[len(start)]
            found[letter] = found.get(letter, 0) + chance
    return found
