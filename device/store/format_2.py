"""Up to format 2, what phones had typed was kept with their seats. It now belongs to its game."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.confabulation.events import HandedIn
from engine.log import Event, Started, standing

SEATS = "seats"
_KEPT = ("name", "token", "claim", "requests")
_MOMENT = re.compile(r"game (\d+), (\d+)(?:, try (\d+))?")

GameNotes = dict[tuple[int, str], Any]
"""By game and key."""


@dataclass
class OldSeat:
    name: str
    words: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    rubbed_out: list[str] = field(default_factory=list)
    words_for: str = ""
    stragglers: list[tuple[str, str]] = field(default_factory=list)
    """Words that came after the buzzer, each after the moment that it is for."""
    sealed: dict[str, str] = field(default_factory=dict)
    sealed_for: str = ""

    @property
    def has_typed(self) -> bool:
        return bool(self.words or self.rubbed_out or self.stragglers or self.sealed)


@dataclass
class OldSeats:
    seats: list[OldSeat]


@dataclass(frozen=True)
class _Place:
    """Where something was typed."""

    game: int
    stage: int
    """The round or turn, from 1."""
    attempt: int
    player: int
    handed_in: bool


def without_typing(seats_note: dict[str, Any]) -> dict[str, Any]:
    return seats_note | {SEATS: [{key: seat[key] for key in _KEPT if key in seat} for seat in seats_note[SEATS]]}


def game_notes(seats: Sequence[OldSeat], log_of: Callable[[int], list[Event]]) -> GameNotes:
    """`log_of` gives no events for a game that is gone."""
    notes: GameNotes = {}

    def notepad(place: _Place) -> dict[str, list[str]]:
        notepads: dict[int, dict[str, list[str]]] = notes.setdefault((place.game, f"notepads {place.stage}"), {})
        return notepads.setdefault(place.player, {"words": [], "late": [], "rubbed_out": []})

    for seat in seats:
        place = _place(seat.name, seat.words_for, log_of)
        if place and not place.handed_in and (seat.words or seat.rubbed_out):
            notepad(place).update(words=seat.words, late=seat.late, rubbed_out=seat.rubbed_out)
        for moment, word in seat.stragglers:
            if (place := _place(seat.name, moment, log_of)) and word not in notepad(place)["words"]:
                notepad(place)["words"].append(word)
                notepad(place)["late"].append(word)
        if seat.sealed and (place := _place(seat.name, seat.sealed_for, log_of)):
            seals: dict[str, Any] = {"play": (place.stage, place.attempt), "words": seat.sealed}
            notes[place.game, "seals"] = max(
                notes.get((place.game, "seals"), seals), seals, key=lambda each: each["play"]
            )
    return notes


def _place(name: str, moment: str, log_of: Callable[[int], list[Event]]) -> _Place | None:
    found = _MOMENT.fullmatch(moment)
    log = log_of(int(found[1])) if found else []
    if not (found and log and isinstance(log[0], Started) and name in log[0].players):
        return None
    stage, player = int(found[2]), log[0].players.index(name)
    lists = {(event.round, event.player) for event in standing(log) if isinstance(event, HandedIn)}
    return _Place(int(found[1]), stage, int(found[3] or 1), player, (stage - 1, player) in lists)
