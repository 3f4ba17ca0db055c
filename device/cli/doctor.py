"""`wordwarden doctor`."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import click

from device.cli.output import json_option, printable
from device.doctor import check_all
from device.home import Home
from device.shell.appliance import Diagnosis


@click.command("doctor")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also time the readers and the voice, and write it all to a new FILE for a bug report.",
)
@json_option
def command(report: Path | None, as_json: bool) -> None:
    """Check each part of the device, and say how to mend it.

    Listen for a beep and a phrase. At a Pi's terminal, it asks you to press each button.
    """
    if report:
        _check_is_new(report)
    home = Home.find()
    checks = check_all(home, click.echo if sys.stdout.isatty() and not as_json else None)
    for check in checks:
        answer = {"part": check.part, "ok": check.ok, "advice": check.advice, "tested": check.tested}
        line = f"{check.part:<10} {check.label:<9} {printable(check.advice, limit=2000)}"
        click.echo(json.dumps(answer) if as_json else line.rstrip())
    if report:
        _write_report(report, home, checks)
    if not all(check.ok for check in checks):
        raise SystemExit(1)


def _check_is_new(path: Path) -> None:
    with suppress(OSError):  # Writing it will tell what is wrong.
        if path.is_file() and path.stat().st_size:
            raise click.BadParameter(f"{printable(str(path))} exists. Choose another name.", param_hint="--report")


def _write_report(path: Path, home: Home, checks: list[Diagnosis]) -> None:
    from device.bug_report import bug_report  # It loads the readers, which the checks alone do not need.

    click.echo("Timing the readers and the voice...", err=True)
    text = bug_report(home, checks)
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"{printable(str(path))} cannot be written ({error.strerror}).") from error
    click.echo("The report is written. It holds no names or photos.", err=True)
