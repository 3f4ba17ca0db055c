"""What the flow can ask of the machine that it runs on, without knowing its drivers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol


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
    self_check: Callable[[], Sequence[tuple[str, bool, str]]]
    """Each part, whether it is well, and advice. Slow."""
    can_shut_down: bool
