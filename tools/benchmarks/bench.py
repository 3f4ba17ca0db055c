"""A real device, unseen and on mock pins, for the benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from unittest.mock import patch

from device.app import keep_responsive, open_app
from device.demo.pilot import LONGEST_WORK, Pilot
from device.demo.script import lay_table
from device.flow.cues import Cue
from device.games.kits import KITS
from device.hardware import mixer
from device.hardware.camera import LiveCamera
from device.home import Home
from device.settings import CameraSettings, PhoneSettings, Settings, SoundSettings

UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
BUFFER_SECONDS = mixer.BUFFER / mixer.RATE
PI_4 = 8  # times slower than a desktop's core: an estimate
KEPT = Path(tempfile.gettempdir(), "wordwarden-benchmarks")
"""What is slow to make is kept here from one run to the next. It can be deleted."""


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


@contextmanager
def fresh_clips() -> Iterator[None]:
    """The natural voice starts with no clips, so it has work to do, and the family's own are left alone."""
    home = Home.find()
    with tempfile.TemporaryDirectory() as folder, patch.object(Home, "find", lambda: home):
        home.spoken = Path(folder)
        yield


@contextmanager
def live_camera(pilot: Pilot, settings: CameraSettings) -> Iterator[Callable[[Path], None]]:
    """Gives the device a ribbon camera's worker. Yields a way to lay a photo under it."""
    readers = pilot.app.evening.readers
    with tempfile.TemporaryDirectory() as folder:
        link, new = Path(folder, "table"), Path(folder, "new")

        def lay(photo: Path) -> None:
            new.symlink_to(photo)
            new.replace(link)

        lay(bare_table())
        with closing(LiveCamera("tools.benchmarks.stand_in_camera", str(link), Settings(camera=settings))) as camera:
            camera.worker.start()
            readers.camera, readers.practice_camera = camera, None
            yield lay
            readers.ahead.close()


def bare_table() -> Path:
    path = KEPT / "bare.pgm"
    KEPT.mkdir(exist_ok=True)
    path.write_bytes(b"P5 1 1 255 x")  # One grey pixel.
    return path


def read_ahead(pilot: Pilot) -> None:
    """Waits until the device has read, unasked, what has just been laid under the camera."""
    ahead, give_up = pilot.app.evening.readers.ahead, time.monotonic() + LONGEST_WORK
    ahead.forget()
    while not ahead.ready:
        assert time.monotonic() < give_up, "It was never read."
        pilot.app.tick(pilot.app.patience())


def first_screen(home: Path, then: Callable[[int], None] = lambda _: None) -> float:
    """Seconds until the program tells systemd that its first screen is up. `then` is given its process."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        environment = {**os.environ, **UNSEEN, "WORDWARDEN_HOME": str(home), "NOTIFY_SOCKET": f"{folder}/notify"}
        start = time.monotonic()
        with subprocess.Popen([Path(sys.executable).with_name("wordwarden")], env=environment) as program:
            systemd.recv(100)
            ready = time.monotonic() - start
            then(program.pid)
            program.terminate()
    return ready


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


def family(process: int) -> list[int]:
    """With the programs that it is running, and theirs."""
    try:
        children = " ".join(path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children"))
    except OSError:  # It, or one of its threads, has just ended.
        children = ""
    return [process, *(each for child in children.split() for each in family(int(child)))]


def cpu_seconds(process: int) -> float:
    """With the programs that it has run to their end."""
    ticks = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def memory(field: str = "VmRSS", process: int | str = "self") -> float:
    """In MB, of a million bytes."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) * 1024 / 1e6
