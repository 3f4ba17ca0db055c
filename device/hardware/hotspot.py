"""The box's own Wi-Fi, which systemd/hotspot.sh runs as root.

The game has no privileges and passes nothing to that script. It keeps an empty file in place for as long as it wants
the hotspot, and reads the files that the script leaves in a folder of its own.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from device.hardware.network import EVERY_NETWORK, has_wifi
from device.hardware.system import read
from device.settings import Settings

REQUEST_VARIABLE = "WORDWARDEN_HOTSPOT"
ANSWERS = Path("/run/wordwarden-hotspot")
START_SECONDS = 60  # The script itself gives up after about half of this.
NO_ANSWER = "The hotspot did not start. Run the installer again."


class Hotspot:
    """No call waits. After `start`, ask for `login` and `problem` until one of them has an answer."""

    def __init__(self, settings: Settings, clock: Callable[[], float]) -> None:
        request = os.environ.get(REQUEST_VARIABLE)
        self._request = Path(request) if request else None
        self._clock = clock
        self._would_be_served = settings.phones.host == EVERY_NETWORK
        self._refusal = ""
        # The request outlasts a restart of the game, so that a crash does not throw the phones off.
        self._asked_at = clock() if self._is_requested() else None

    @property
    def available(self) -> bool:
        """Only the installed unit has a hotspot, so the menu never takes a laptop off its Wi-Fi."""
        return self._request is not None and self._would_be_served and has_wifi()

    @property
    def wanted(self) -> bool:
        """From `start` until `stop`, whether or not it has come on."""
        return self._asked_at is not None

    @property
    def login(self) -> tuple[str, str] | None:
        """The network's name and password, while it is on."""
        match read(ANSWERS / "login").split():
            case [name, password] if self._is_requested():
                return name, password
        return None

    @property
    def problem(self) -> str:
        if self._asked_at is None or self.login:
            return ""
        if not self._is_requested():  # The script takes the request away when it fails.
            return self._refusal or read(ANSWERS / "problem") or NO_ANSWER
        return NO_ANSWER if self._clock() > self._asked_at + START_SECONDS else ""

    def start(self) -> None:
        self._asked_at, self._refusal = self._clock(), ""
        if self._request is None:
            self._refusal = "Only the installed box has a hotspot."
            return
        try:
            self._request.touch()
        except OSError as error:
            self._refusal = f"Could not ask for the hotspot ({error.strerror})."

    def stop(self) -> None:
        self._asked_at = None
        if self._request is not None:
            with suppress(OSError):
                self._request.unlink()

    def _is_requested(self) -> bool:
        return self._request is not None and self._request.exists()
