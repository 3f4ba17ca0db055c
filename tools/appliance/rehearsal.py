"""Finds the keys for the guest by playing the same screens here, going by their labels, so that menus may move."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from device.app import App, open_app
from device.demo.pilot import CONTACT_SECONDS, HandClock, Pilot
from device.flow.inputs import Button, Typed
from device.hardware.system import POWER_OFF_VARIABLE
from device.home import Home
from device.settings import CameraSettings, PhoneSettings, Settings, SoundSettings

KEY_NAMES = {Button.NO: "left", Button.MORE: "down", Button.YES: "ret"}  # as QEMU has them
HELD_KEY_NAMES = {Button.NO: "ctrl-z", Button.MORE: "up"}
SETTINGS = Settings(camera=CameraSettings("none"), sound=SoundSettings(0), phones=PhoneSettings("127.0.0.1", 0))


@dataclass(frozen=True)
class Keys:
    """`join_by_phone`, `seat_players` and `ask_to_shut_down` start from the top of the main menu."""

    join_by_phone: str
    seat_players: str
    """It stops one YES short of starting the game."""
    play_nyte: str
    """It stops one YES short of the score."""
    ask_to_shut_down: str


class Understudy(Pilot):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._keys: list[str] = []

    def push(self, button: Button, seconds: float = CONTACT_SECONDS) -> None:
        self._keys.append((KEY_NAMES if seconds == CONTACT_SECONDS else HELD_KEY_NAMES)[button])
        super().push(button, seconds)

    def strike(self, letters: str) -> None:
        self._keys += letters
        for letter in letters:
            self.app.rig.inbox.put(Typed(letter))
        self.wait(self.pace)

    def take_keys(self, *, but_last: bool = False) -> str:
        keys, self._keys = self._keys, []
        return " ".join(keys[:-1] if but_last else keys)


@contextmanager
def at_the_main_menu() -> Iterator[Understudy]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ[POWER_OFF_VARIABLE] = f"{folder}/power-off"
        with open_app(Home(Path(folder)), SETTINGS, HandClock()) as app:
            understudy = Understudy(app)
            understudy.press("Menu")
            understudy.take_keys()
            yield understudy


def keys_to(item: str) -> str:
    with at_the_main_menu() as understudy:
        understudy.choose(item)
        return understudy.take_keys()


def rehearse() -> Keys:
    with at_the_main_menu() as understudy:
        understudy.choose("Play Skrabbil", "New player")
        understudy.strike("ann")
        understudy.press("Done")
        understudy.choose("Add a guest", "Add a guest", "Start the game")
        seat_players = understudy.take_keys(but_last=True)
        understudy.wait_for("placing")
        understudy.press("Enter the tiles")
        understudy.strike("h")
        for button in (Button.MORE, Button.MORE, Button.NO):  # narrows the rows down to 8
            understudy.push(button)
        understudy.press("Across")
        understudy.strike("nyte")
        understudy.press("Done")
        understudy.choose("That's right")
        understudy.press("Guessed")
        play_nyte = understudy.take_keys(but_last=True)
    return Keys(keys_to("Join by phone"), seat_players, play_nyte, keys_to("Shut down"))


if __name__ == "__main__":
    print(rehearse())
