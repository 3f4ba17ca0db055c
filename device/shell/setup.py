"""Who is playing what, under which house rules. It is remembered as last time's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from device.flow.house_rules import HouseRule
from device.flow.kit import GameKit
from engine.errors import RuleError
from engine.rulebook import Started


@dataclass(frozen=True)
class Setup:
    kit: GameKit[Any, Any]
    players: tuple[str, ...] = ()
    """Clockwise, from whoever starts."""
    rules_by_game: Mapping[str, Any] = field(default_factory=dict)
    """By the rulebook's key, so that each game keeps its house rules while another is played."""

    @property
    def rules(self) -> Any:
        return self.rules_by_game.get(self.kit.rulebook.key) or self.kit.rulebook.rules()

    @property
    def most_players(self) -> int:
        return self.kit.rulebook.players[-1]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.most_players

    @property
    def can_start(self) -> bool:
        return len(self.players) in self.kit.rulebook.players

    def started(self) -> Started:
        return self.kit.rulebook.start(self.players, self.rules)

    def seat(self, name: str) -> "Setup":
        if name in self.players:
            return self
        if self.is_full:
            raise RuleError(f"{self.kit.title} is for up to {self.most_players} players.")
        return replace(self, players=(*self.players, name))

    def unseat(self, name: str) -> "Setup":
        return replace(self, players=tuple(player for player in self.players if player != name))

    def house_rules(self) -> list[tuple[HouseRule, Any]]:
        """Those that apply to this game and these players, each with its value."""
        return [(rule, rule.value_in(self.rules)) for rule in self.kit.house_rules(self.players)]

    def with_rules(self, rules: Any, kit: GameKit[Any, Any] | None = None) -> "Setup":
        return replace(self, rules_by_game={**self.rules_by_game, (kit or self.kit).rulebook.key: rules})

    def with_rule(self, rule: HouseRule, value: Any) -> "Setup":
        return self.with_rules(rule.set_in(self.rules, value))
