"""`wordwarden say`."""

import json
import time
from contextlib import closing
from pathlib import Path

import click

from device.cli.output import json_option, printable
from device.cli.voice import fail, read_settings
from device.hardware import wav
from device.hardware.voice import LONGEST_PHRASE, SpeechError, Voice, speakable
from device.settings import Settings

POLL_SECONDS = 0.02
DRAIN_SECONDS = 0.2  # The card still holds the last of the sound when the mixer has finished with it.


@click.command("say")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.wav", help="Write the sound.")
@json_option
def command(words: tuple[str, ...], out: Path | None, as_json: bool) -> None:
    """Speak as the device would, or write the sound to a file."""
    text = " ".join(words)
    try:
        name = _say(text, out, read_settings())
    except SpeechError as error:
        fail(error, as_json=as_json, text=text)
    if as_json:
        click.echo(json.dumps({"text": text, "voice": name}))
    else:
        click.echo(printable(f"Wrote {out}, in the voice {name}." if out else f"Said in the voice {name}.", 1000))


def _say(text: str, out: Path | None, settings: Settings) -> str:
    """Returns the name of the voice that spoke."""
    if not speakable(text):
        raise SpeechError("There is nothing to say: give some words.")
    if len(text) > LONGEST_PHRASE:
        raise SpeechError(f"That is too long to say: the limit is {LONGEST_PHRASE} characters.")
    with closing(Voice(settings)) as voice:
        sound = voice.render(text)
    if voice.problem:
        click.echo(voice.problem, err=True)
    if out is None:
        _play(sound, settings)
    else:
        try:
            out.write_bytes(sound)
        except OSError as error:
            raise SpeechError(f"Cannot write {out}: {error.strerror}. Choose another file.") from error
    return voice.name


def _play(sound: bytes, settings: Settings) -> None:
    from device.hardware.mixer import Mixer  # Writing a file does not need pygame.

    with closing(Mixer(settings)) as mixer:
        if mixer.is_open:
            mixer.set_volume(settings.sound.volume)
            mixer.play_phrase(sound)
            give_up = time.monotonic() + 2 * wav.seconds(sound) + 1
            while mixer.busy and time.monotonic() < give_up:
                time.sleep(POLL_SECONDS)
            time.sleep(DRAIN_SECONDS)
            mixer.close_if_dropped()
        if mixer.problem:
            raise SpeechError(f"{mixer.problem} Or write a file, with --out.")
