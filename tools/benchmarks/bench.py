"""A real device, unseen and on mock pins, for the loop and phone benchmarks."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from device.app import SWITCH_SECONDS, open_app
from device.demo.pilot import Pilot
from device.flow.cues import Cue
from device.flow.setup import Setup
from device.home import Home
from device.practice.camera import PracticeCamera
from device.settings import CameraSettings, PhoneSettings, Settings, SoundSettings

UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def device(setup: Setup, clock: Callable[[], float], *, volume: int = 80, phones: bool = False) -> Iterator[Pilot]:
    os.environ.update(UNSEEN)
    sys.setswitchinterval(SWITCH_SECONDS)
    settings = Settings(
        camera=CameraSettings("none"), sound=SoundSettings(volume), phones=PhoneSettings("127.0.0.1", 0)
    )
    with tempfile.TemporaryDirectory() as folder, open_app(Home(Path(folder)), settings, clock, phones=phones) as app:
        app.table.readers.camera = PracticeCamera(app.table)
        app.table.change_setup(setup)
        app.conductor.run(app.table.resume)
        yield Pilot(app)


def lateness_of_buzzer(pilot: Pilot) -> float:
    """Runs the round out. Seconds from the true end until the buzzer's pin was driven."""
    app, sounded = pilot.app, []
    clock = app.table.scratch.clock
    assert clock is not None and clock.running_since is not None
    due = clock.running_since + app.table.confabulation.rules.seconds - clock.elapsed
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
