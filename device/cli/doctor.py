"""`wordwarden doctor`."""

import json
from pathlib import Path

import click

from device.cli.output import json_option, printable
from device.doctor import Diagnosis, check_all
from device.home import Home


@click.command("doctor")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also time the readers and the voice, and write it all to FILE for a bug report.",
)
@json_option
def command(report: Path | None, as_json: bool) -> None:
    """Check each part of the device, and say how to mend it. Listen for a beep and a phrase."""
    home = Home.find()
    checks = check_all(home)
    for check in checks:
        line = f"{check.part:<10} {'ok' if check.ok else 'FAULT':<6} {printable(check.advice, limit=2000)}"
        click.echo(
            json.dumps({"part": check.part, "ok": check.ok, "advice": check.advice}) if as_json else line.rstrip()
        )
    if report:
        _write_report(report, home, checks)
    if not all(check.ok for check in checks):
        raise SystemExit(1)


def _write_report(path: Path, home: Home, checks: list[Diagnosis]) -> None:
    from device.bug_report import bug_report  # It loads the readers, which the checks alone do not need.

    click.echo("Timing the readers and the voice...", err=True)
    text = bug_report(home, checks)
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"{printable(str(path))} cannot be written ({error.strerror}).") from error
    click.echo("The report is written. It holds no names or photos.", err=True)
