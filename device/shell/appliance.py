"""What the flow can ask of the machine that it runs on, without knowing its drivers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from device.flow.inputs import Button

SECONDS_TO_PRESS = 15
"""How long a builder is given for each button."""


class Finding(Protocol):
    """What the self-check knows of one part."""

    @property
    def part(self) -> str: ...

    @property
    def label(self) -> str:
        """One of "ok", "untested" and "FAULT"."""

    @property
    def advice(self) -> str: ...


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
    self_check: Callable[[], Sequence[Finding]]
    """Slow."""
    judge_presses: Callable[[Mapping[Button, Button | None]], Finding]
    """Given what came in when a builder was asked for each button."""
    judge_buzzer: Callable[[bool], Finding]
    """Given whether they heard it."""
    can_shut_down: bool
