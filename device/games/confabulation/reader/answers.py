"""A sheet of paper that has been scored."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KnownSheet:
    """What it takes to know a sheet again, and its old ink. Its values are plain, so that it can be saved as JSON."""

    ink: str
    """A small picture of the writing, as text."""
    look: tuple[float, ...] = ()
    """The paper, the pen and the way that the sheet lay, for guessing who wrote a fresh page."""
    player: int | None = None
    round: int = 0
    """The table sets these two when it accepts the list."""
