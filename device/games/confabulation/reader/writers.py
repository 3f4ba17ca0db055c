"""Whose list is whose (ruling C15): by the name that heads it, by its old ink, or else by a guess."""

import math
import re
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product

from device.games.confabulation.reader.answers import KnownSheet
from device.games.confabulation.reader.headings import title_of
from vision.handwriting import WrittenLine
from vision.handwriting.likeness import Look, unlikeness

_RESEMBLES = 0.7
"""A name with one letter in four misread is this like the name."""
_RIVAL_NAME = 0.1
"""The chance at which another player's name, as a reading of the same ink, leaves the writer in doubt."""
_STRANGER, _SECOND_PAGE = 4.0, 3.0
"""Unlikeness: that is assumed of a player who has had no sheet yet, and below which a list may be a second page."""
_BY_NAME = 20
"""What a likeness to a name is worth, against the look of a sheet."""


@dataclass(frozen=True)
class Clues:
    names: Mapping[int, float]
    """How like the list's heading is to each player's name that it resembles. An exact match is 1."""
    named: int | None
    """The player whose name plainly heads it."""
    owner: int | None
    """The player whose old ink is on the sheet."""
    look: Look

    @property
    def claims(self) -> list[int]:
        """The stronger first."""
        return [seat for seat in (self.named, self.owner) if seat is not None]

    @property
    def writer(self) -> int | None:
        """If there is no doubt of it."""
        return self.claims[0] if len(set(self.claims)) == 1 else None


def names_in(line: WrittenLine, players: Sequence[str]) -> dict[int, float]:
    """How like each player's name the line is, or starts or ends, for those that it resembles."""
    likeness = {seat: _likeness(line, name) for seat, name in enumerate(players)}
    best = max(likeness.values(), default=0)
    return {seat: each for seat, each in likeness.items() if each >= (1 if best == 1 else _RESEMBLES)}


def plainly_named(line: WrittenLine, players: Sequence[str], answers: Container[str]) -> int | None:
    """ROBIN may well be the first of someone else's birds, unless it is set out as a heading."""
    exact = [seat for seat, likeness in names_in(line, players).items() if likeness == 1]
    if len(exact) != 1:
        return None
    name = title_of(players[exact[0]])
    others = {title_of(each) for each in players} - {name}
    rivals = (each for word in line.words for each in zip(word.alternatives, word.chances, strict=True))
    if any(text in others and chance > _RIVAL_NAME for text, chance in rivals):
        return None
    letters = "".join(word.text for word in line.words).replace(" ", "")
    is_heading = line.is_labelled or line.underlined or line.plain.endswith(":")
    return exact[0] if is_heading or letters not in answers else None


def guess_writers(
    lists: Sequence[Clues], waiting: Collection[int], known: Sequence[KnownSheet], settled: Sequence[Clues]
) -> list[int | None]:
    """A player for each list, the best matches first. `settled` are the photo's lists whose writers are sure."""
    looks = {sheet.player: Look(*sheet.look) for sheet in known if sheet.look}
    free = sorted(set(waiting) - {clues.writer for clues in settled})
    guesses = {at: clues.claims[0] for at, clues in enumerate(lists) if clues.claims}

    def cost(pair: tuple[int, int]) -> float:
        clues, seat = lists[pair[0]], pair[1]
        unlike = unlikeness(clues.look, looks[seat]) if seat in looks else _STRANGER
        return unlike - _BY_NAME * clues.names.get(seat, 0)

    # With nothing else to go by, the sheets go to the players in their order, clockwise.
    clockwise = sorted(range(len(lists)), key=lambda at: math.atan2(lists[at].look.y - 0.5, lists[at].look.x - 0.5))
    for at, seat in sorted(product(clockwise, free), key=cost):
        if at not in guesses and seat not in guesses.values():
            guesses[at] = seat
    written = [(clues.look, clues.writer) for clues in settled]
    written += [(lists[at].look, seat) for at, seat in guesses.items()]
    return [guesses[at] if at in guesses else _second_page(clues, written) for at, clues in enumerate(lists)]


def _second_page(clues: Clues, written: Sequence[tuple[Look, int | None]]) -> int | None:
    """For a list that is left over when everyone has one."""
    if clues.names:
        return max(clues.names, key=lambda seat: clues.names[seat])
    alike = [(unlikeness(clues.look, look), seat) for look, seat in written if seat is not None]
    unlike, seat = min(alike, default=(math.inf, None))
    return seat if unlike < _SECOND_PAGE else None


def _likeness(line: WrittenLine, name: str) -> float:
    """A first name will do, and so will "Ann's birds". "Player 2" needs its number."""
    wanted, words = title_of(name).split(), [word for word in line.words if not word.crossed_out]
    if not wanted or not words or not set(re.findall(r"\d+", name)) <= set(re.findall(r"\d+", line.plain)):
        return 0
    parts, whole = " ".join(word.text for word in words).split(), "".join(wanted)
    stretches = {"".join(parts[start:stop]) for stop in range(len(parts) + 1) for start in range(stop)}
    if whole in stretches or (len(parts) > 1 and parts[0] == whole + "S"):
        return 1
    if parts == wanted[:1]:
        return 0.95
    if all(word.sure for word in words):
        return 0
    if whole in words[0].alternatives:
        return 0.9
    return max(SequenceMatcher(None, each, whole).ratio() for each in stretches | {""})
