"""What the shell can ask of the machine that it runs on, without knowing its drivers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from device.flow.inputs import Button

SECONDS_TO_PRESS = 15
"""How long a builder is given for each button."""


@dataclass(frozen=True)
class Diagnosis:
    """What the self-check knows of one part."""

    part: str
    ok: bool
    advice: str
    """How to mend it or, for a part that is well, what was found."""
    anonymous_advice: str = ""
    """What a bug report says in its place, where it may quote the family's files or give their address."""
    tested: bool = True
    """False where no fault shows, but only a person could tell that the part works."""

    @property
    def label(self) -> str:
        return "FAULT" if not self.ok else "ok" if self.tested else "untested"


class OwnWifi(Protocol):
    """The box's hotspot. No call waits: after `start`, watch `login` and `problem`."""

    @property
    def available(self) -> bool: ...

    @property
    def wanted(self) -> bool:
        """From `start` until `stop`, whether or not it has come on."""

    @property
    def login(self) -> tuple[str, str] | None:
        """The network's name and password, while it is on."""

    @property
    def problem(self) -> str: ...

    def start(self) -> None: ...

    def stop(self) -> None: ...


@dataclass(frozen=True)
class Appliance:
    self_check: Callable[[], Sequence[Diagnosis]]
    """Slow."""
    judge_presses: Callable[[Mapping[Button, Button | None]], Diagnosis]
    """Given what came in when a builder was asked for each button."""
    judge_buzzer: Callable[[bool], Diagnosis]
    """Given whether they heard it."""
    can_shut_down: bool
