"""Who has joined by phone, and what they have typed that is not yet part of the game."""

import secrets
from dataclasses import dataclass, field


@dataclass
class Seat:
    name: str
    token: str
    """Empty once the seat has been freed for another phone."""
    claim: str = ""
    """The phone's own secret from when it joined, so that it can ask again if the answer was lost."""
    requests: int = 0
    """The number of the last request carried out, so that a repeat is not."""
    words: list[str] = field(default_factory=list)
    words_for: str = ""
    sealed: dict[str, str] = field(default_factory=dict)
    """The word meant, by werd."""
    sealed_for: str = ""

    def words_at(self, moment: str) -> list[str]:
        return self.words if self.words_for == moment else []

    def sealed_at(self, moment: str) -> dict[str, str]:
        return self.sealed if self.sealed_for == moment else {}


@dataclass
class Seats:
    code: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seats: list[Seat] = field(default_factory=list)

    @property
    def joined(self) -> list[Seat]:
        """The first is the host."""
        return [seat for seat in self.seats if seat.token]

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def words(self, name: str, moment: str) -> list[str]:
        seat = self.named(name)
        return seat.words_at(moment) if seat else []

    def sealed(self, name: str, moment: str) -> dict[str, str]:
        seat = self.named(name)
        return seat.sealed_at(moment) if seat else {}
