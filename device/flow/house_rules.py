"""The rules that players can change, and the menu in which they do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from device.flow.page import Action, Page
from device.flow.widgets import Item, menu

OFF_ON = {False: "off", True: "on"}


@dataclass(frozen=True)
class HouseRule:
    key: str
    """The field of the game's rules that it sets, unless a subclass reads and writes it another way."""
    label: str
    choices: Mapping[Any, str]

    def value_in(self, rules: Any) -> Any:
        return getattr(rules, self.key)

    def set_in(self, rules: Any, value: Any) -> Any:
        return replace(rules, **{self.key: value})


def house_rules_menu(
    offered: Sequence[HouseRule], rules: Any, change: Callable[[HouseRule, Any], Page], back: Action, selected: int
) -> Page:
    """Choosing a rule steps it on to its next value."""
    items = []
    for rule in offered:
        values, value = list(rule.choices), rule.value_in(rules)
        following = values[(values.index(value) + 1) % len(values)]
        items.append(
            Item(rule.label, partial(change, rule, following), rule.choices[value], verb="Change", repeats=True)
        )
    return menu("house rules", "House rules", items, back, selected=selected)
