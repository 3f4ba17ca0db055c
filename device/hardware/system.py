"""What the program asks of the operating system: which machine this is, priorities, the watchdog, and shutting down."""

import os
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MODEL = Path("/proc/device-tree/model")
THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")
POWER_OFF_VARIABLE = "WORDWARDEN_POWER_OFF"
BACKGROUND, SPARE_TIME = 5, 10  # Niceness: each step of 5 leaves about a third as much of a busy core.
FEEDS_PER_TIMEOUT = 4
LONGEST_TASK_USEC = 600_000_000


def read(path: Path) -> str:
    """One of the system's small files. It is empty if this machine has no such part, or that was just pulled out."""
    try:
        return path.read_text(errors="replace").strip("\0 \n")
    except OSError:
        return ""


def board_model() -> str:
    """Such as "Raspberry Pi 5 Model B Rev 1.0". A PC has none."""
    return read(MODEL)


def is_raspberry_pi() -> bool:
    return board_model().startswith("Raspberry Pi")


def temperature() -> float | None:
    """The processor's, in degrees Celsius."""
    return int(thousandths) / 1000 if (thousandths := read(THERMOMETER)) else None


def give_way(niceness: int, thread_id: int = 0) -> None:
    """On Linux a priority belongs to one thread, which is this one unless named, and passes to those that it starts."""
    with suppress(OSError):  # The thread has ended.
        os.setpriority(os.PRIO_PROCESS, thread_id, max(niceness, os.getpriority(os.PRIO_PROCESS, thread_id)))


def put_this_thread_first() -> None:
    """Readers fill every core, and the loop must not queue behind them. Only root may rise, so the others sink."""

    def on_starting(*_: object) -> None:
        sys.setprofile(None)
        give_way(BACKGROUND)

    threading.setprofile(on_starting)  # Each new thread calls it before anything else.
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and thread.native_id:
            give_way(BACKGROUND, thread.native_id)


class Watchdog:
    """Tells systemd that the main loop is turning. Outside systemd it does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._timeout_usec = int(os.environ.get("WATCHDOG_USEC") or 0)
        self._next_feed = float("-inf")

    def ready(self) -> None:
        self._send(b"READY=1")

    def feed(self, now: float) -> None:
        if self._timeout_usec and now >= self._next_feed:
            self._next_feed = now + self._timeout_usec / 1e6 / FEEDS_PER_TIMEOUT
            self._send(b"WATCHDOG=1")

    @contextmanager
    def held_off(self) -> Iterator[None]:
        """For rare work that must block the loop. Cut short, it would only begin again at every restart."""
        self._send(b"EXTEND_TIMEOUT_USEC=%d" % LONGEST_TASK_USEC)  # in case the program is still starting
        self._allow(LONGEST_TASK_USEC)
        try:
            yield
        finally:
            self._allow(self._timeout_usec)

    def close(self) -> None:
        self._send(b"STOPPING=1")

    def _allow(self, usec: int) -> None:
        if self._timeout_usec:
            self._send(b"WATCHDOG_USEC=%d" % usec)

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
