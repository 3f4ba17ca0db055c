"""`wordwarden demo`."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from device.app import open_app
from device.cli.output import writing_to
from device.demo import script
from device.demo.pilot import HandClock, LostError, Pilot, StoppedError
from device.demo.recorder import Recorder
from device.games.kits import KITS
from device.hardware.display import DisplayError
from device.hardware.pins import mock_pins
from device.home import Home
from device.settings import CameraSettings, Settings, SoundSettings, load_settings
from device.store import StoreError

MAIN_GAMES = ("Confabulation", "Skrabbil")
WATCHABLE_PACE = 1.5  # seconds before each press


@click.command("demo")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Use no window and a fast clock, and save every screen, every phrase and a transcript here.",
)
@click.option("--game", type=click.Choice(list(KITS), case_sensitive=False), help="Play this game alone.")
def command(out: Path | None, game: str | None) -> None:
    """Watch the device play Confabulation and Skrabbil by itself, reading rendered photos."""
    titles = [game] if game else MAIN_GAMES
    if out:
        run_unseen(out, titles)
        return
    try:
        _run(load_settings(Home.find().settings)[0], time.monotonic, None, titles, WATCHABLE_PACE)
    except DisplayError as error:
        click.echo(f"{error}\nSo here is the demo in the terminal.")
        run_unseen(None, titles)


def run_unseen(out: Path | None, titles: Sequence[str] = MAIN_GAMES) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    _run(Settings(sound=SoundSettings(volume=0)), HandClock(), out, titles, pace=0.4)


def _run(settings: Settings, clock: Callable[[], float], out: Path | None, titles: Sequence[str], pace: float) -> None:
    settings = replace(settings, camera=CameraSettings(source="none"))
    try:
        with writing_to(out), TemporaryDirectory() as scratch, suppress(StoppedError, KeyboardInterrupt):
            home = Home((out or Path(scratch)) / "home")
            home.folder.mkdir(parents=True, exist_ok=True)
            with open_app(home, settings, clock, pins=mock_pins()) as app:
                recorder, pilot = Recorder(app, out, click.echo), Pilot(app, pace, lets_it_speak=True)
                pilot.on_tick = recorder.look
                script.play(pilot, [KITS[title] for title in titles])
                if out:
                    (out / "transcript.txt").write_text("\n".join(recorder.lines).strip() + "\n", encoding="utf-8")
    except LostError as error:
        raise click.ClickException(f"The demo lost its place, as it will if a key is pressed. {error}") from error
    except StoreError as error:
        raise click.ClickException(str(error)) from error
