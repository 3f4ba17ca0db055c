"""Putting a natural voice in the home folder. Only `wordwarden voice install` does, so play never downloads."""

import hashlib
import os
import shutil
import tempfile
import urllib.request
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPException
from pathlib import Path

from device.hardware.natural import library
from device.hardware.natural.library import Download, VoiceFiles
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import WorkerError
from device.settings import SoundSettings

PATIENCE = 15.0  # seconds of silence from the hub
BLOCK = 1 << 16  # bytes
TRIAL = "Hello."


class InstallError(Exception):
    """Why a voice was not installed, and what to do. Any voice that was there before is still there."""


def is_installed(name: str, voices: Path) -> bool:
    """Whether a voice from the hub is there, and undamaged."""
    model, offer = VoiceFiles(voices, name), library.OFFERS[name]
    return _matches(model.network, offer.model) and _matches(model.config, offer.config)


def install_from_hub(name: str, voices: Path, advance: Callable[[int], None]) -> None:
    """`advance` is told of each block of bytes. HF_ENDPOINT names a mirror, as it does for the hub's own tools."""
    offer = library.OFFERS[name]
    hub = (os.environ.get("HF_ENDPOINT") or library.HUB).rstrip("/")
    with _staged(name, voices) as draft:
        for file, wanted in ((draft.config, offer.config), (draft.network, offer.model)):
            _fetch(f"{hub}/{library.REPOSITORY}/resolve/main/{offer.folder}/{file.name}", file, wanted.size, advance)
            if not _matches(file, wanted):
                raise InstallError(f"{file.name} arrived cut short or changed: its checksum is wrong. Try again.")


def install_from_folder(folder: Path, voices: Path) -> list[str]:
    """Returns the voices' names. One that has no known checksum must prove that it speaks."""
    models = library.models_in(folder)
    if not models:
        raise InstallError(f"{folder} holds no voice. It needs a Piper model: NAME.onnx and NAME.onnx.json.")
    for name, model in models.items():
        with _staged(name, voices) as draft:
            shutil.copyfile(model.network, draft.network)
            shutil.copyfile(model.config, draft.config)
            if not (name in library.OFFERS and is_installed(name, draft.folder)):
                _try_out(draft)
    return list(models)


@contextmanager
def _staged(name: str, voices: Path) -> Iterator[VoiceFiles]:
    """Somewhere to put a voice together. It is installed only if the block ends well."""
    try:
        voices.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".installing-", dir=voices) as folder:
            draft = VoiceFiles(Path(folder).absolute(), name)
            yield draft
            for file in (draft.network, draft.config):
                with file.open("rb") as written:
                    os.fsync(written.fileno())
                file.replace(voices / file.name)
    except OSError as error:
        raise InstallError(f"Cannot install {name}: {error.strerror} ({error.filename or voices}).") from error


def _fetch(address: str, file: Path, size: int, advance: Callable[[int], None]) -> None:
    with file.open("wb") as target, closing(_blocks(address)) as blocks:
        for block in blocks:
            target.write(block)
            advance(len(block))
            if target.tell() > size:
                break


def _blocks(address: str) -> Generator[bytes, None, None]:
    try:
        with urllib.request.urlopen(address, timeout=PATIENCE) as response:
            while block := response.read(BLOCK):
                yield block
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        advice = "Check the network, or install it from a folder."
        raise InstallError(f"The voice could not be fetched from {address} ({reason}). {advice}") from error


def _matches(file: Path, wanted: Download) -> bool:
    try:
        with file.open("rb") as data:
            return hashlib.file_digest(data, "sha256").hexdigest() == wanted.sha256
    except OSError:
        return False


def _try_out(model: VoiceFiles) -> None:
    with closing(NaturalVoice(model, SoundSettings().words_per_minute)) as voice:
        try:
            voice.render(TRIAL)
        except WorkerError as error:
            raise InstallError(f"{model.name} was not installed. {voice.problem or error}") from error
