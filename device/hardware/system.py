"""What the program asks of the operating system: which machine this is, the watchdog, and shutting down."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MODEL = Path("/proc/device-tree/model")
THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")
POWER_OFF_VARIABLE = "WORDWARDEN_POWER_OFF"
FEEDS_PER_TIMEOUT = 4
LONGEST_TASK_USEC = 600_000_000


def board_model() -> str:
    """Such as "Raspberry Pi 5 Model B Rev 1.0". A PC has none."""
    try:
        return MODEL.read_text(errors="replace").rstrip("\0")
    except OSError:
        return ""


def is_raspberry_pi() -> bool:
    return board_model().startswith("Raspberry Pi")


def temperature() -> float | None:
    """The processor's, in degrees Celsius."""
    try:
        return int(THERMOMETER.read_text()) / 1000
    except (OSError, ValueError):
        return None


class Watchdog:
    """Tells systemd that the main loop is turning. Outside systemd it does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        timeout = os.environ.get("WATCHDOG_USEC", "")
        self.problem = ""
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._timeout = int(timeout) if timeout.isdecimal() else None
        """Microseconds."""
        self._next_feed = float("-inf")

    def ready(self) -> None:
        self._send(b"READY=1")

    def feed(self, now: float) -> None:
        if self._timeout is not None and now >= self._next_feed:
            self._next_feed = now + self._timeout / 1e6 / FEEDS_PER_TIMEOUT
            self._send(b"WATCHDOG=1")

    @contextmanager
    def held_off(self) -> Iterator[None]:
        """For rare work that must block the loop. Cut short, it would only begin again at every restart."""
        self._send(b"EXTEND_TIMEOUT_USEC=%d" % LONGEST_TASK_USEC)  # in case the program is still starting
        if self._timeout is not None:
            self._send(b"WATCHDOG_USEC=%d" % LONGEST_TASK_USEC)
        try:
            yield
        finally:
            if self._timeout is not None:
                self._send(b"WATCHDOG_USEC=%d" % self._timeout)

    def close(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if self._address:
            # If systemd is too busy to take this message, the next one will do.
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message, self._address)


def can_shut_down() -> bool:
    """Only the installed unit can, so the menu never switches off a laptop."""
    return bool(os.environ.get(POWER_OFF_VARIABLE))


def shut_down() -> str:
    """Make the file that wordwarden-poweroff.path waits for, which takes no privilege. Returns the problem, if any."""
    if not can_shut_down():
        return "Only the installed device can shut itself down."
    try:
        Path(os.environ[POWER_OFF_VARIABLE]).touch()
    except OSError as error:
        return f"Could not shut down ({error.strerror}), but your games are saved."
    return ""
