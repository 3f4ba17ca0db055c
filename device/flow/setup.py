"""Who is playing what, under which house rules. It is remembered as last time's table."""

from dataclasses import dataclass, field, replace
from typing import Any

from device.flow.phrases import minutes
from engine.confabulation import game as confabulation
from engine.confabulation import state as confabulation_state
from engine.errors import RuleError
from engine.log import Started
from engine.skrabbil import game as skrabbil
from engine.skrabbil import state as skrabbil_state

CONFABULATION = "Confabulation"
SKRABBIL = "Skrabbil"
GAMES = (CONFABULATION, SKRABBIL)

_OFF_ON = {False: "off", True: "on"}
_EXTRA_TIME = {0: "none"} | {seconds: minutes(seconds) for seconds in (15, 30, 60, 90, 120)}
_EXTRA = "extra time for "


@dataclass(frozen=True)
class HouseRule:
    key: str
    label: str
    choices: dict[Any, str]


_HOUSE_RULES = {
    CONFABULATION: (
        HouseRule("seconds", "Time", {s: minutes(s) for s in (30, 60, 90, 120, 150, *range(180, 601, 60))}),
        HouseRule("cards", "Cards in a hand", {cards: str(cards) for cards in confabulation_state.HAND_SIZES}),
        HouseRule("longest_word_wins", "Longest word wins", _OFF_ON),
        HouseRule("overlap", "Cards may overlap", _OFF_ON),
        HouseRule("shared_words_cancel", "Shared words cancel", _OFF_ON),
        HouseRule("check_spelling", "Check spelling", {True: "always", False: "on a challenge"}),
    ),
    SKRABBIL: (
        HouseRule("seven_tile_bonus", "50 for seven tiles", _OFF_ON),
        HouseRule("challenge_two_letter_werds", "Challenge two-letter werds", _OFF_ON),
        HouseRule("call_real_words", "Call real words at once", _OFF_ON),
    ),
}
_LEVEL = HouseRule("device_tries", "Level", {3: "easy: three guesses", 1: "hard: one guess"})


@dataclass(frozen=True)
class Setup:
    game: str = CONFABULATION
    players: tuple[str, ...] = ()
    """Clockwise, from whoever starts."""
    confabulation: confabulation_state.Rules = field(default_factory=confabulation_state.Rules)
    skrabbil: skrabbil_state.Rules = field(default_factory=skrabbil_state.Rules)

    @property
    def most_players(self) -> int:
        return skrabbil_state.MOST_PLAYERS if self.game == SKRABBIL else confabulation_state.MOST_PLAYERS

    def started(self) -> Started:
        if self.game == SKRABBIL:
            return skrabbil.start(self.players, self.skrabbil)
        return confabulation.start(self.players, self.confabulation)

    def seat(self, name: str) -> "Setup":
        if name in self.players:
            return self
        if len(self.players) >= self.most_players:
            raise RuleError(f"{self.game} is for up to {self.most_players} players.")
        return replace(self, players=(*self.players, name))

    def unseat(self, name: str) -> "Setup":
        return replace(self, players=tuple(player for player in self.players if player != name))

    def house_rules(self) -> list[tuple[HouseRule, Any]]:
        """Those that apply to this game and these players, each with its value."""
        if self.game == SKRABBIL:
            level = [_LEVEL] if skrabbil_state.mode_for(len(self.players)) is skrabbil_state.Mode.DEVICE_GUESSES else []
            return [(rule, getattr(self.skrabbil, rule.key)) for rule in (*level, *_HOUSE_RULES[SKRABBIL])]
        extra = dict(self.confabulation.extra_seconds)
        return [(rule, getattr(self.confabulation, rule.key)) for rule in _HOUSE_RULES[CONFABULATION]] + [
            (HouseRule(_EXTRA + name, f"Extra time for {name}", _EXTRA_TIME), extra.get(name, 0))
            for name in self.players
        ]

    def with_rule(self, rule: HouseRule, value: Any) -> "Setup":
        if self.game == SKRABBIL:
            return replace(self, skrabbil=replace(self.skrabbil, **{rule.key: value}))
        if not rule.key.startswith(_EXTRA):
            return replace(self, confabulation=replace(self.confabulation, **{rule.key: value}))
        extra = dict(self.confabulation.extra_seconds) | {rule.key.removeprefix(_EXTRA): value}
        given = tuple((name, seconds) for name, seconds in extra.items() if seconds)
        return replace(self, confabulation=replace(self.confabulation, extra_seconds=given))
