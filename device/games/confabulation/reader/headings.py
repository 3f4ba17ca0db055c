"""Telling a list's heading from its answers."""

import re
from collections.abc import Container, Sequence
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
_TITLE_STARTS = frozenset({"MY", "OUR", "THINGS", "STUFF", "WORDS", "LIST", "KINDS", "TYPES"})
_TITLE_ENDS = frozenset({"LIST", "IDEAS", "THINGS", "STUFF", "WORDS", "ANSWERS", "ITEMS", "NAMES"})
_NUMBER = r"(\d+|[IL|]{1,3}|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN)"
_ROUND = re.compile(rf"\b(ROUND|RND|RD|GAME)\W*{_NUMBER}\b")
_PARTED = re.compile(r"[:;] | - |'S\b")
"""As in "Ann: birds" and "Ann's birds"."""


def is_heading(
    words: Sequence[WrittenWord],
    name: str,
    category: str,
    *,
    at_top: bool,
    plain: str = "",
    underlined: bool = False,
    answers: Container[str] = (),
) -> bool:
    """Is this line the category or, at the top, a title, the player's name or the round? Lower down, Robin is a bird.

    `plain` is the line with its numbers and punctuation. `answers` are the letters of those that fit the category.
    """
    written, topic = [part for word in words for part in word.text.split()], _words(category)
    sure = all(word.sure for word in words)
    if _says(written, topic, sure) or (not sure and topic and " ".join(topic) in words[0].alternatives[:1]):
        return True
    if not at_top:
        return False
    plain = plain_capitals(plain).strip()
    if underlined or _ROUND.search(plain) or plain.endswith(":"):
        return True
    if _is_worded_as_title(written) and "".join(written) not in answers:
        return True
    return _names_player_or_topic(written, _words(name), topic, sure=sure, parted=bool(_PARTED.search(plain)))


def _is_worded_as_title(written: Sequence[str]) -> bool:
    """As "Grocery list", "My birds" and "Things to eat" are."""
    return len(written) > 1 and (written[0] in _TITLE_STARTS or written[-1] in _TITLE_ENDS or set(written) <= _LABELS)


def _names_player_or_topic(written: list[str], name: list[str], topic: list[str], *, sure: bool, parted: bool) -> bool:
    """In the player's own words. A line that is `parted` may start or end with a name that is not known."""
    said = _telling(written)
    stems, player, gist = _stems(said), _stems(name), _stems(_telling(topic))
    if _says(said, name, sure) or (len(written) > 1 and _says(stems, player, sure)):
        return True
    if parted and any(_says(part, gist, sure) for part in (stems[1:], stems[:-1])):
        return True
    return bool(gist) and any(_says(stems, each, sure) for each in (gist, player + gist, gist + player))


def _telling(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in _PADDING | _LABELS]


def _stems(words: Sequence[str]) -> list[str]:
    return [word.removesuffix("S") for word in words]


def title_of(text: str) -> str:
    """A name or a category as it would be read."""
    return " ".join(_words(text))


def _says(written: Sequence[str], heading: Sequence[str], sure: bool) -> bool:
    text, wanted = "".join(written), "".join(heading)
    return bool(wanted) and (text == wanted if sure else SequenceMatcher(a=text, b=wanted).ratio() >= CLOSE_ENOUGH)


def _words(text: str) -> list[str]:
    return re.findall("[A-Z]+", plain_capitals(text).replace("'", ""))
