"""What a page asks of the hardware. The loop carries these out after the step, so only once it has been saved."""

from collections.abc import Iterable
from dataclasses import dataclass

from device.flow.cues import Cue


@dataclass(frozen=True)
class Say:
    text: str
    aloud: bool = True
    """False when it is only to be shown."""


@dataclass(frozen=True)
class Prepare:
    """Lines that the voice may as well render now."""

    lines: Iterable[str]
    """They are gone through once, off the loop."""


@dataclass(frozen=True)
class Leave:
    shut_down: bool


Effect = Say | Prepare | Cue | Leave
