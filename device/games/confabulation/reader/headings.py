"""Telling a list's heading from its answers."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from engine.words.text import plain_capitals
from vision.reading import WrittenWord

HEADING_LINES = 2
CLOSE_ENOUGH = 0.8

_PADDING = frozenset(
    {"A", "AN", "THE", "IN", "ON", "AT", "OF", "THINGS", "KINDS", "TYPES", "THAT", "ARE", "YOU", "FIND"}
)
"""What a player leaves out of a category's title, or adds to it."""
_LABELS = frozenset({"ROUND", "CATEGORY", "TOPIC", "NAME", "PLAYER", "LIST", "WORDS", "MY", "BY"})
_NUMBER = r"(\d+|[IL|]{1,3}|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN)"
_ROUND = re.compile(rf"\b(ROUND|RND|RD|GAME)\W*{_NUMBER}\b")
_PARTED = re.compile(r"[:;] | - |'S\b")
"""As in "Ann: birds" and "Ann's birds"."""


def is_heading(words: Sequence[WrittenWord], name: str, category: str, *, at_top: bool, plain: str = "") -> bool:
    """Is this line the category or, at the top, the player's name or the round? Lower down, Robin is a bird.

    `plain` is the line with its numbers and punctuation.
    """
    written, topic = [part for word in words for part in word.text.split()], _words(category)
    sure = all(word.sure for word in words)
    if _says(written, topic, sure) or (not sure and topic and " ".join(topic) in words[0].alternatives[:1]):
        return True
    if not at_top:
        return False
    plain = plain_capitals(plain).strip()
    if _ROUND.search(plain) or plain.endswith(":") or (len(written) > 1 and set(written) <= _LABELS):
        return True
    gist = [word.removesuffix("S") for word in topic if word not in _PADDING | _LABELS]
    said = [word for word in written if word not in _PADDING | _LABELS]
    stems, player = [word.removesuffix("S") for word in said], [word.removesuffix("S") for word in _words(name)]
    if gist and _PARTED.search(plain) and any(_says(part, gist, sure) for part in (stems[1:], stems[:-1])):
        return True
    is_name = _says(said, _words(name), sure) or (len(written) > 1 and _says(stems, player, sure))
    return is_name or (bool(gist) and any(_says(stems, each, sure) for each in (gist, player + gist, gist + player)))


def title_of(text: str) -> str:
    """A name or a category as it would be read."""
    return " ".join(_words(text))


def _says(written: Sequence[str], heading: Sequence[str], sure: bool) -> bool:
    text, wanted = "".join(written), "".join(heading)
    return bool(wanted) and (text == wanted if sure else SequenceMatcher(a=text, b=wanted).ratio() >= CLOSE_ENOUGH)


def _words(text: str) -> list[str]:
    return re.findall("[A-Z]+", plain_capitals(text).replace("'", ""))
