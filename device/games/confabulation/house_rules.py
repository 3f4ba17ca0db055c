"""The rules that the players can change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from device.flow.house_rules import OFF_ON, HouseRule
from device.flow.phrases import minutes
from engine.confabulation.game import HAND_SIZES
from engine.confabulation.state import Rules

_TIMES = {seconds: minutes(seconds) for seconds in (30, 60, 90, 120, 150, *range(180, 601, 60))}
_EXTRA_TIMES = {0: "none"} | {seconds: minutes(seconds) for seconds in (15, 30, 60, 90, 120)}
_DEALT_OR_REAL: dict[bool | None, str] = {False: "real", True: "dealt"}
_OWN_CARDS = {None: "as the table", **_DEALT_OR_REAL}
BETWEEN_ROUNDS = (
    HouseRule("seconds", "Time", _TIMES),
    HouseRule("cards", "Cards in a hand", {cards: str(cards) for cards in HAND_SIZES}),
    HouseRule("deals", "Word cards", {None: "dealt if no camera", **_DEALT_OR_REAL}),
)
_FOR_A_WHOLE_GAME = (
    HouseRule("longest_word_wins", "Longest word wins", OFF_ON),
    HouseRule("overlap", "Cards may overlap", OFF_ON),
    HouseRule("shared_words_cancel", "Shared words cancel", OFF_ON),
    HouseRule("phrases", "Two-word answers", {True: "on", False: "single words only"}),
    HouseRule("check_spelling", "Check spelling", {True: "always", False: "on a challenge"}),
)


@dataclass(frozen=True)
class _OwnChoice(HouseRule):
    """One player's entry in a field of name and value pairs. The first choice is the usual one, and has no entry."""

    field: str
    player: str

    def value_in(self, rules: Rules) -> Any:
        return dict(getattr(rules, self.field)).get(self.player, next(iter(self.choices)))

    def set_in(self, rules: Any, value: Any) -> Any:
        others = tuple(pair for pair in getattr(rules, self.field) if pair[0] != self.player)
        own = () if value == next(iter(self.choices)) else ((self.player, value),)
        return replace(rules, **{self.field: others + own})


@dataclass(frozen=True)
class _KindSpelling(HouseRule):
    player: str

    def value_in(self, rules: Rules) -> bool:
        return self.player in rules.kind_spelling

    def set_in(self, rules: Rules, value: bool) -> Rules:
        others = tuple(name for name in rules.kind_spelling if name != self.player)
        return replace(rules, kind_spelling=(*others, self.player) if value else others)


def for_player(name: str) -> list[HouseRule]:
    return [
        _KindSpelling(f"kind spelling for {name}", f"Kind spelling for {name}", OFF_ON, name),
        _OwnChoice(f"extra time for {name}", f"Extra time for {name}", _EXTRA_TIMES, "extra_seconds", name),
        _OwnChoice(f"cards for {name}", f"Cards for {name}", _OWN_CARDS, "deals_to", name),
    ]


def house_rules(players: Sequence[str]) -> list[HouseRule]:
    return [*BETWEEN_ROUNDS, *_FOR_A_WHOLE_GAME, *(rule for name in players for rule in for_player(name))]
