"""A real device, unseen and on mock pins, for the loop and phone benchmarks."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median

from device.app import keep_responsive, open_app
from device.demo.pilot import Pilot
from device.demo.script import lay_table
from device.flow.cues import Cue
from device.games.kits import KITS
from device.home import Home
from device.settings import CameraSettings, PhoneSettings, Settings, SoundSettings

UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def device(
    game: str, clock: Callable[[], float], *, players: tuple[str, ...] = (), volume: int = 80, phones: bool = False
) -> Iterator[Pilot]:
    """At the first page, with the game's practice photos for a camera."""
    os.environ.update(UNSEEN)
    settings = Settings(
        camera=CameraSettings("none"), sound=SoundSettings(volume), phones=PhoneSettings("127.0.0.1", 0)
    )
    with tempfile.TemporaryDirectory() as folder, open_app(Home(Path(folder)), settings, clock, phones=phones) as app:
        keep_responsive()
        lay_table(app.evening, KITS[game])
        if players:
            app.evening.preferences.change_setup(replace(app.evening.preferences.setup, players=players))
        app.conductor.run(app.evening.resume)
        yield Pilot(app)


def lateness_of_buzzer(pilot: Pilot) -> float:
    """Runs the round out. Seconds from the true end until the buzzer's pin was driven."""
    app, sounded = pilot.app, []
    assert app.evening.match
    clock = app.evening.match.scratch.clock
    due = clock.running_since + app.evening.match.game.rules.seconds - clock.elapsed
    app.on_effect = lambda effect: sounded.append(time.monotonic()) if effect is Cue.TIME_UP else None
    while not sounded:
        app.tick(app.patience())
    return sounded[0] - due


def spread(seconds: Sequence[float]) -> str:
    return f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms, of {len(seconds)}"


def memory(field: str = "VmRSS", process: str = "self") -> float:
    """In MB."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024
