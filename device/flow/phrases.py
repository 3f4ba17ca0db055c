"""Small turns of English."""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def listed(names: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def sentence(text: str) -> str:
    """With a capital at the start, leaving the rest as it is."""
    return text[:1].upper() + text[1:]
