"""The rules that the players can change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from device.flow.kit import OFF_ON, HouseRule
from device.flow.phrases import minutes
from engine.confabulation.state import HAND_SIZES, Rules

_TIMES = {seconds: minutes(seconds) for seconds in (30, 60, 90, 120, 150, *range(180, 601, 60))}
_EXTRA_TIMES = {0: "none"} | {seconds: minutes(seconds) for seconds in (15, 30, 60, 90, 120)}
_FOR_EVERYONE = (
    HouseRule("seconds", "Time", _TIMES),
    HouseRule("cards", "Cards in a hand", {cards: str(cards) for cards in HAND_SIZES}),
    HouseRule("longest_word_wins", "Longest word wins", OFF_ON),
    HouseRule("overlap", "Cards may overlap", OFF_ON),
    HouseRule("shared_words_cancel", "Shared words cancel", OFF_ON),
    HouseRule("phrases", "Two-word answers", {True: "on", False: "single words only"}),
    HouseRule("check_spelling", "Check spelling", {True: "always", False: "on a challenge"}),
)


@dataclass(frozen=True)
class _ExtraTime(HouseRule):
    player: str

    def value_in(self, rules: Rules) -> int:
        return dict(rules.extra_seconds).get(self.player, 0)

    def set_in(self, rules: Rules, value: int) -> Rules:
        extra = dict(rules.extra_seconds) | {self.player: value}
        return replace(rules, extra_seconds=tuple((name, seconds) for name, seconds in extra.items() if seconds))


def house_rules(players: Sequence[str]) -> list[HouseRule]:
    extra = (_ExtraTime(f"extra time for {name}", f"Extra time for {name}", _EXTRA_TIMES, name) for name in players)
    return [*_FOR_EVERYONE, *extra]
