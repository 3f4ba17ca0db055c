"""What the flow can ask of the machine that it runs on, without knowing its drivers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Appliance:
    self_check: Callable[[], Sequence[tuple[str, bool, str]]]
    """Each part, whether it is well, and advice. Slow."""
    can_shut_down: bool
