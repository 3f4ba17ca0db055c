"""`wordwarden play`."""

import time
from contextlib import suppress
from dataclasses import replace

import click

from device.app import open_app
from device.hardware.display import DisplayError
from device.home import Home
from device.settings import PhoneSettings, load_settings
from device.store import StoreError

FROM_SETTINGS = ""


class NoDisplayError(click.ClickException):
    """Nothing can be shown."""


@click.command("play")
@click.option("--camera", metavar="pi|NUMBER|FOLDER", help="The camera, in place of camera.source in the settings.")
@click.option(
    "--phones",
    is_flag=False,
    flag_value=FROM_SETTINGS,
    metavar="[HOST:PORT]",
    help="Serve the phone page from the start.",
)
def command(camera: str | None, phones: str | None) -> None:
    """Run the device. Left, Down and Right stand in for NO, MORE and YES."""
    home = Home.find()
    settings, problems = load_settings(home.settings)
    if camera:
        settings = replace(settings, camera=replace(settings.camera, source=camera))
    if phones:
        settings = replace(settings, phones=_listen_on(phones))
    try:
        with (
            suppress(KeyboardInterrupt),
            open_app(home, settings, time.monotonic, settings_problems=problems, phones=phones is not None) as app,
        ):
            if phones is not None:
                if not app.bridge.address:
                    raise click.ClickException(app.bridge.problem)
                click.echo(app.bridge.address)
            app.run()
    except DisplayError as error:
        raise NoDisplayError(str(error)) from error
    except StoreError as error:
        raise click.ClickException(str(error)) from error


def _listen_on(address: str) -> PhoneSettings:
    host, _, port = address.rpartition(":")
    if not (host and port.isascii() and port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
        raise click.BadParameter("give a host and a port, such as 0.0.0.0:8642", param_hint="--phones")
    return PhoneSettings(host.strip("[]"), int(port))
