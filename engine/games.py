"""The games, in the order that menus show them. This is the one place where a game is registered."""

from typing import Any

from engine.classic.rulebook import CLASSIC
from engine.confabulation.rulebook import CONFABULATION
from engine.errors import RuleError
from engine.rulebook import Rulebook
from engine.skrabbil.rulebook import SKRABBIL

RULEBOOKS: tuple[Rulebook[Any], ...] = (CONFABULATION, SKRABBIL, CLASSIC)


def rulebook_of(thing: object) -> Rulebook[Any]:
    """The rulebook that a game, or one of its events, belongs to."""
    for rulebook in RULEBOOKS:
        if isinstance(thing, (rulebook.game, *rulebook.events.values())):
            return rulebook
    raise RuleError(f"{type(thing).__name__} belongs to no game.")
