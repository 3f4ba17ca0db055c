"""Players' names, and who is ahead."""

import unicodedata
from collections.abc import Sequence

from engine.errors import RuleError

LONGEST_NAME = 20


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name:
        raise RuleError("A name needs at least one letter.")
    if len(name) > LONGEST_NAME:
        raise RuleError(f"A name can have up to {LONGEST_NAME} letters.")
    if not name.isprintable():
        raise RuleError("That name holds a character that cannot be shown.")
    return name


def check_players(players: Sequence[str], most: int, fewest: int = 1) -> None:
    if not fewest <= len(players) <= most:
        raise RuleError(f"This game is for {fewest} to {most} players.")
    if len({clean_name(player).casefold() for player in players}) < len(players):
        raise RuleError("Two players have the same name.")


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """Who has the top score. A tie is a shared win."""
    return tuple(index for index, score in enumerate(scores) if score == max(scores))


def gains_ground(side: int, before: Sequence[int], after: Sequence[int]) -> bool:
    """Has this side's score risen, or anyone else's fallen further than it has?"""
    changes = [new - old for old, new in zip(before, after, strict=True)]
    return changes[side] > min(0, *changes)
