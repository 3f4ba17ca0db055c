"""Small turns of English."""

from collections.abc import Sequence
from datetime import datetime


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def listed(names: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def long_date(started: str) -> str:
    """A saved game's date and time, as "Friday 25 December 2026, 19:30". Any other text is left as it is."""
    try:
        when = datetime.fromisoformat(started)
    except ValueError:
        return started
    return f"{when:%A} {when.day} {when:%B %Y, %H:%M}"


def sentence(text: str) -> str:
    """With a capital at the start, leaving the rest as it is."""
    return text[:1].upper() + text[1:]
