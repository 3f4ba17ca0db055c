"""Who has joined by phone."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Protocol

from device.flow.page import Upload
from device.shell.appliance import OwnWifi
from device.store import Store

_NOTE = "seats"


@dataclass
class Seat:
    name: str
    token: str
    """Empty once the seat has been freed for another phone."""
    claim: str = ""
    """The phone's own secret from when it joined, so that it can ask again if the answer was lost."""
    requests: int = 0
    """The number of the last request carried out, so that a repeat is not."""


@dataclass
class Seats:
    code: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seats: list[Seat] = field(default_factory=list)

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)


class PhoneServer(Protocol):
    @property
    def address(self) -> str:
        """Where phones join; empty while nothing listens."""

    @property
    def reachable(self) -> bool:
        """Whether the device is on a network."""

    def is_silent(self, token: str) -> bool:
        """Whether that phone has stopped asking for its view, because it is asleep, flat or out of reach."""

    def open(self, code: str) -> str:
        """Start listening, and return the problem if that fails."""

    def close(self) -> None: ...


class Phones:
    """The seats, and the server that their phones talk to. A change is saved before it takes effect."""

    def __init__(self, store: Store, server: PhoneServer, hotspot: OwnWifi) -> None:
        self._store, self.server, self.hotspot = store, server, hotspot
        self.seats = store.note(_NOTE, Seats)
        """None while phones are off."""
        self._changed: Seats | None = None
        self.last_upload: dict[tuple[str, int], Upload] = {}
        """What a phone's latest photo was for, under where the game then stood."""

    @property
    def joined(self) -> list[Seat]:
        """The first is the host."""
        return [seat for seat in self.seats.seats if seat.token] if self.seats else []

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.joined]

    @property
    def hosts(self) -> list[str]:
        """The host's name, if anyone has joined."""
        return self.names[:1]

    @property
    def silent(self) -> list[str]:
        return [seat.name for seat in self.joined if self.server.is_silent(seat.token)]

    def make_host(self, name: str) -> None:
        with self.changing() as seats:
            seats.seats.sort(key=lambda seat: seat.name != name)

    def free(self, *names: str) -> None:
        """For other phones to take."""
        with self.changing() as seats:
            for seat in seats.seats:
                if seat.name in names:
                    seat.token = ""

    def start(self) -> str:
        """Listen, with the same code and seats as before a restart. Returns the problem, if any."""
        seats = self.seats or Seats()
        problem = self.server.open(seats.code)
        if not problem:
            self.seats = seats  # Saved when the first phone joins.
        return problem

    def stop(self) -> None:
        self._store.set_note(_NOTE, None)
        self.seats = None
        self.server.close()
        self.hotspot.stop()

    @contextmanager
    def changing(self) -> Iterator[Seats]:
        """A copy of the seats, which replaces them once it is saved. A change within a change shares the copy."""
        if self._changed:
            yield self._changed
            return
        self._changed = deepcopy(self.seats) or Seats()
        try:
            yield self._changed
            self._store.set_note(_NOTE, self._changed)
            self.seats = self._changed
        finally:
            self._changed = None
