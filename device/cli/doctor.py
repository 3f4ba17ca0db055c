"""`wordwarden doctor`."""

import json
from dataclasses import asdict

import click

from device.cli.output import json_option, printable
from device.doctor import check_all
from device.home import Home


@click.command("doctor")
@json_option
def command(as_json: bool) -> None:
    """Check each part of the device, and say how to mend it. Listen for a beep and a phrase."""
    checks = check_all(Home.find())
    for check in checks:
        line = f"{check.part:<10} {'ok' if check.ok else 'FAULT':<6} {printable(check.advice, limit=2000)}"
        click.echo(json.dumps(asdict(check)) if as_json else line.rstrip())
    if not all(check.ok for check in checks):
        raise SystemExit(1)
