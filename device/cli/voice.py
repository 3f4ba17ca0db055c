"""`wordwarden voice`."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

import click

from device.cli.output import columns, json_option, printable
from device.flow import narration
from device.flow.lines import in_any_game
from device.games.kits import KITS
from device.hardware.natural import install, library, speed
from device.hardware.natural.library import USUAL
from device.hardware.natural.stock import render_stock
from device.hardware.natural.voice import NaturalVoice
from device.hardware.voice import PLAIN, Voice, clip_texts
from device.hardware.worker import WorkerError
from device.home import Home
from device.settings import Settings, load_settings


@click.group("voice", invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List the voices, or install a natural one."""
    if context.invoked_subcommand is None:
        _list(read_settings(), as_json=as_json)


@command.command("install")
@click.argument("source", metavar="[NAME|FOLDER]", default=USUAL)
@json_option
@click.pass_context
def install_command(context: click.Context, source: str, as_json: bool) -> None:
    """Install a natural voice from the model hub, or from a folder that holds NAME.onnx and NAME.onnx.json.

    It then renders the phrases that every evening needs, which takes a Pi some minutes.
    """
    as_json = as_json or bool(context.parent and context.parent.params["as_json"])
    try:
        _install(source, Home.find().voices, as_json=as_json)
    except install.InstallError as error:
        fail(error, as_json=as_json, voice=source)
    settings = read_settings()
    try:
        _rehearse(settings, as_json=as_json)
    except WorkerError as error:
        click.echo(f"The voice is installed, but it did not speak: {error}", err=True)
    _list(settings, as_json=as_json)


def fail(error: Exception, *, as_json: bool, **asked: str) -> NoReturn:
    if not as_json:
        raise click.ClickException(str(error)) from error
    click.echo(json.dumps({**asked, "error": str(error)}))
    raise SystemExit(1) from error


def read_settings() -> Settings:
    settings, problems = load_settings(Home.find().settings)
    for problem in problems:
        click.echo(problem, err=True)
    return settings


def _install(source: str, voices: Path, *, as_json: bool) -> None:
    if source and os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        install.install_from_folder(Path(source), voices)
    elif source != USUAL:
        raise install.InstallError(f"{printable(source)!r} is neither a folder nor a known voice: try {USUAL}.")
    elif not install.holds_usual(voices):
        size = sum(size for size, _ in install.DOWNLOADS.values())
        label = f"Fetching {USUAL} ({size / 1e6:.0f} MB)"
        with click.progressbar(length=size, label=label, file=sys.stderr, hidden=as_json) as bar:
            install.install_from_hub(voices, bar.update)


def stock_texts() -> list[str]:
    """What is said in any game, and in the practice games, which a new family plays first."""
    phrases = [narration.OFFER, *narration.FIXED_LINES]
    for kit in KITS.values():
        game = kit.rulebook.game(kit.practice.players, kit.practice.rules)
        phrases += [*kit.lines(game), *in_any_game(game)]
    return list(dict.fromkeys(clip_texts(phrases)))


def _rehearse(settings: Settings, *, as_json: bool) -> None:
    """Times the voice that the settings ask for and, if it is going to speak, renders the stock phrases."""
    model = library.chosen(Home.find().voices, settings.sound.voice)
    if model is None:
        return
    with closing(NaturalVoice(model, settings.sound.words_per_minute)) as timed:
        speed.time_voice(timed)
    if voice := Voice(settings).natural:
        texts, label = stock_texts(), "Rendering the stock phrases"
        with (
            closing(render_stock(voice, texts)) as done,
            click.progressbar(done, len(texts), label, file=sys.stderr, hidden=as_json) as bar,
        ):
            list(bar)


def _list(settings: Settings, *, as_json: bool) -> None:
    voice, installed = Voice(settings), library.models_in(Home.find().voices)
    voices = [(name, name in installed, name == voice.name) for name in dict.fromkeys([*installed, PLAIN, voice.name])]
    if as_json:
        for name, natural, in_use in voices:
            click.echo(json.dumps({"voice": name, "in_use": in_use, "natural": natural}))
        return
    rows = [(name, "natural" if natural else "plain", "in use" if in_use else "") for name, natural, in_use in voices]
    click.echo(columns(rows))
    if voice.remark:
        click.echo(voice.remark)
    if USUAL not in installed:
        click.echo(f"For an American woman, from public-domain recordings, run: wordwarden voice install {USUAL}")
