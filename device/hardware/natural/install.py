"""Putting a natural voice in the home folder. Only `wordwarden voice install` does, so play never downloads."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from device.hardware.natural import library
from device.hardware.natural.library import Download, VoiceFiles
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import WorkerError
from device.settings import SoundSettings

PATIENCE = 15.0  # seconds of silence from the hub
BLOCK = 1 << 16  # bytes
TRIAL = "Hello."
UNFINISHED = ".downloading"


class InstallError(Exception):
    """Why a voice was not installed, and what to do. Any voice that was there before is still there."""


def is_installed(name: str, voices: Path) -> bool:
    """Whether a voice from the hub is there, and undamaged."""
    model, offer = VoiceFiles(voices, name), library.OFFERS[name]
    return _matches(model.network, offer.model) and _matches(model.config, offer.config)


def install_from_hub(name: str, voices: Path, advance: Callable[[int], None]) -> None:
    """`advance` is told of each block of bytes. A download that is cut off carries on from there the next time."""
    offer, draft = library.OFFERS[name], VoiceFiles(voices / UNFINISHED, name)
    with _explained(name, voices):
        draft.folder.mkdir(parents=True, exist_ok=True)
        for file, wanted in ((draft.config, offer.config), (draft.network, offer.model)):
            _fetch(f"{offer.folder}/{file.name}", file, wanted.size, advance)
            if not _matches(file, wanted):
                file.unlink()
                raise InstallError(f"{file.name} arrived changed: its checksum is wrong. Try again.")
        _move_in(draft, voices)
        shutil.rmtree(draft.folder)


def install_from_folder(folder: Path, voices: Path) -> list[str]:
    """Returns the voices' names. One that has no known checksum must prove that it speaks."""
    models = library.models_in(folder)
    if not models:
        raise InstallError(f"{folder} holds no voice. It needs a Piper model: NAME.onnx and NAME.onnx.json.")
    for name, model in models.items():
        with _explained(name, voices), tempfile.TemporaryDirectory(prefix=".installing-", dir=voices) as staging:
            draft = VoiceFiles(Path(staging).absolute(), name)
            shutil.copyfile(model.network, draft.network)
            shutil.copyfile(model.config, draft.config)
            if not (name in library.OFFERS and is_installed(name, draft.folder)):
                _try_out(draft)
            _move_in(draft, voices)
    return list(models)


@contextmanager
def _explained(name: str, voices: Path) -> Iterator[None]:
    """Makes the folder, and turns any trouble with the card into an InstallError."""
    try:
        voices.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InstallError(f"Cannot install {name}: {error.strerror} ({error.filename or voices}).") from error


def _move_in(draft: VoiceFiles, voices: Path) -> None:
    for file in (draft.network, draft.config):
        with file.open("rb") as written:
            os.fsync(written.fileno())
        file.replace(voices / file.name)


def _fetch(path: str, file: Path, size: int, advance: Callable[[int], None]) -> None:
    """Adds to the file what it lacks. The hub's own client would bring in eleven packages for these two files."""
    with file.open("ab") as target:
        advance(target.tell())
        if target.tell() >= size:
            return
        with closing(_blocks(path, target.tell())) as blocks:
            for block in blocks:
                target.write(block)
                advance(len(block))
                if target.tell() > size:
                    break
        if target.tell() < size:
            raise InstallError(f"{file.name} arrived cut short. Try again, and the download will carry on from there.")


def _blocks(path: str, start: int) -> Generator[bytes, None, None]:
    """HF_ENDPOINT names a mirror, as it does for the hub's own tools."""
    hub = (os.environ.get("HF_ENDPOINT") or library.HUB).rstrip("/")
    try:
        with _open(f"{hub}/{library.REPOSITORY}", path, start) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:  # A plain mirror sends the whole file.
                response.read(start)
            while block := response.read(BLOCK):
                yield block
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        advice = "Check the network and try again, or install it from a folder."
        raise InstallError(f"The voice could not be fetched from {hub} ({reason}). {advice}") from error


def _open(repository: str, path: str, start: int) -> HTTPResponse:
    def at(revision: str) -> HTTPResponse:
        request = Request(f"{repository}/resolve/{revision}/{path}", headers={"Range": f"bytes={start}-"})
        response: HTTPResponse = urlopen(request, timeout=PATIENCE)
        return response

    try:
        return at(library.COMMIT)
    except HTTPError:  # Some mirrors keep only the branch. The checksum tells whether its file is still the same.
        return at("main")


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
