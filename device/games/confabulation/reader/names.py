"""Whether a line of ink is a player's name."""

import re
from collections.abc import Container, Sequence
from difflib import SequenceMatcher

from device.games.confabulation.reader.headings import title_of
from vision.handwriting import WrittenLine
from vision.reading import Aside

_FIRST_NAME, AS_A_RIVAL, _RESEMBLES = 0.95, 0.9, 0.65
"""A line's likeness to a name: if it is the first name alone, if the name is a rival reading, and at the least."""
_LIKELY_NAME, _RIVAL_NAME = 0.2, 0.05
"""The chances at which a reading of a heading settles the writer, and leaves another in doubt. They are low because
the ink was weighed as an answer, and a name is some fifty times likelier at the head of a list."""


def names_in(line: WrittenLine, players: Sequence[str]) -> dict[int, float]:
    """How like each player's name the line is, or starts or ends, for those that it resembles."""
    likeness = {seat: _likeness(line, name) for seat, name in enumerate(players)}
    best = max(likeness.values(), default=0)
    return {seat: each for seat, each in likeness.items() if each >= (1 if best == 1 else _RESEMBLES)}


def plainly_named(line: WrittenLine, players: Sequence[str], answers: Container[str]) -> int | None:
    """ROBIN may well be the first of someone else's birds, unless it is set out as a heading."""
    likeness = names_in(line, players)
    if len(likeness) != 1:
        return None
    ((seat, like),) = likeness.items()
    word, name = line.words[0], title_of(players[seat])
    chances = {word.text: word.chance, **dict(word.rivals)}
    if any(chances.get(other, 0) > _RIVAL_NAME for other in map(title_of, players) if other != name):
        return None
    letters = "".join(word.text for word in line.words).replace(" ", "")
    is_heading = line.is_labelled or line.underlined or line.plain.endswith(":")
    is_plain = like >= _FIRST_NAME or chances.get(name, 0) > _LIKELY_NAME
    return seat if is_plain and (is_heading or letters not in answers) else None


def _likeness(line: WrittenLine, name: str) -> float:
    """A first name will do, and so will "Ann's birds". "Player 2" needs its number."""
    wanted, words = title_of(name).split(), [word for word in line.words if word.aside is not Aside.CROSSED_OUT]
    if not wanted or not words or not set(re.findall(r"\d+", name)) <= set(re.findall(r"\d+", line.plain)):
        return 0
    parts, whole = " ".join(word.text for word in words).split(), "".join(wanted)
    stretches = {"".join(parts[start:stop]) for stop in range(len(parts) + 1) for start in range(stop)}
    if whole in stretches or (len(parts) > 1 and parts[0] == whole + "S"):
        return 1
    if parts == wanted[:1]:
        return _FIRST_NAME
    if all(word.sure for word in words):
        return 0
    if whole in words[0].alternatives:
        return AS_A_RIVAL
    return min(AS_A_RIVAL, max(SequenceMatcher(None, each, whole).ratio() for each in stretches | {""}))
