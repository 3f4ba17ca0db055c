"""`wordwarden demo`."""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from device.app import open_app
from device.demo.games import play_both
from device.demo.pilot import HandClock, LostError, Pilot, StoppedError
from device.demo.recorder import Recorder
from device.flow.setup import Setup
from device.hardware.display import DisplayError
from device.hardware.pins import mock_pins
from device.home import Home
from device.practice import script
from device.practice.camera import PracticeCamera
from device.settings import CameraSettings, Settings, load_settings
from device.store import StoreError

WATCHABLE_PACE = 1.5  # seconds before each press


@click.command("demo")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Use no window and a fast clock, and save every screen, every phrase and a transcript here.",
)
def command(out: Path | None) -> None:
    """Watch the device play both games by itself, reading rendered photos."""
    if out:
        run_unseen(out)
        return
    try:
        _run(load_settings(Home.find().settings)[0], time.monotonic, None, WATCHABLE_PACE)
    except DisplayError as error:
        click.echo(f"{error}\nSo here is the demo in the terminal.")
        run_unseen(None)


def run_unseen(out: Path | None) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    settings = Settings()
    _run(replace(settings, sound=replace(settings.sound, volume=0)), HandClock(), out, pace=0.4)


def _run(settings: Settings, clock: Callable[[], float], out: Path | None, pace: float) -> None:
    settings = replace(settings, camera=CameraSettings(source="none"))
    try:
        with tempfile.TemporaryDirectory(prefix="wordwarden-") as scratch, suppress(StoppedError, KeyboardInterrupt):
            home = Home((out or Path(scratch)) / "home")
            home.folder.mkdir(parents=True, exist_ok=True)
            with open_app(home, settings, clock, pins=mock_pins()) as app:
                table = app.table
                table.put_away()  # An earlier demo into the same folder may have been cut short.
                table.readers.camera = PracticeCamera(table)
                table.change_setup(Setup(players=script.PLAYERS, confabulation=script.CONFABULATION_RULES))
                app.conductor.run(table.resume)
                recorder, pilot = Recorder(app, out, click.echo), Pilot(app, pace, lets_it_speak=True)
                pilot.on_tick = recorder.look
                play_both(pilot)
                if out:
                    (out / "transcript.txt").write_text("\n".join(recorder.lines).strip() + "\n", encoding="utf-8")
    except LostError as error:
        raise click.ClickException(f"The demo lost its place, as it will if a key is pressed. {error}") from error
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write to {out}: {error.strerror}. Choose another folder.") from error
