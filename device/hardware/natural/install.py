"""Putting a natural voice in the home folder. Only `wordwarden voice install` does, so play never downloads."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from device.hardware.natural.library import USUAL, VoiceFiles, models_in
from device.hardware.natural.voice import NaturalVoice
from device.hardware.worker import WorkerError
from device.settings import SoundSettings

HUB = "https://huggingface.co"
REPOSITORY = "rhasspy/piper-voices"
COMMIT = "787e2bde51f316fdd6727dbe37b765f37c766413"  # Its files never change, as a branch's may.
FOLDER = "en/en_US/ljspeech/medium"
DOWNLOADS = {  # Each one's size and SHA-256.
    f"{USUAL}.onnx.json": (4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    f"{USUAL}.onnx": (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
}
PATIENCE = 15.0  # seconds of silence from the hub
BLOCK = 1 << 16  # bytes


class InstallError(Exception):
    """Why a voice was not installed, and what to do. Any voice that was there before is still there."""


def holds_usual(folder: Path) -> bool:
    """Whether the usual voice is there, and undamaged."""
    return all(_is_undamaged(folder / name) for name in DOWNLOADS)


def install_from_hub(voices: Path, advance: Callable[[int], None]) -> None:
    """`advance` is told of each block of bytes. A download that is cut off carries on from there the next time."""
    draft = VoiceFiles(voices / ".downloading", USUAL)
    with _explained(USUAL, voices):
        draft.folder.mkdir(exist_ok=True)
        for file in (draft.config, draft.network):
            _fetch(file, advance)
            if not _is_undamaged(file):
                file.unlink()
                raise InstallError(f"{file.name} arrived changed: its checksum is wrong. Try again.")
        _move_in(draft, voices)
        shutil.rmtree(draft.folder)


def install_from_folder(folder: Path, voices: Path) -> None:
    """A voice that has no known checksum must prove that it speaks."""
    models = models_in(folder)
    if not models:
        raise InstallError(f"{folder} holds no voice. It needs a Piper model: NAME.onnx and NAME.onnx.json.")
    for name, model in models.items():
        with _explained(name, voices), tempfile.TemporaryDirectory(prefix=".installing-", dir=voices) as staging:
            draft = VoiceFiles(Path(staging).absolute(), name)
            shutil.copyfile(model.network, draft.network)
            shutil.copyfile(model.config, draft.config)
            if not holds_usual(draft.folder):
                _try_out(draft)
            _move_in(draft, voices)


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


def _fetch(file: Path, advance: Callable[[int], None]) -> None:
    """Adds to the file what it lacks. The hub's own client would bring in eleven packages for these two files."""
    size, _ = DOWNLOADS[file.name]
    with file.open("ab") as target, closing(_blocks(file.name, target.tell())) as blocks:
        advance(target.tell())
        while target.tell() < size:
            if not (block := next(blocks)):
                raise InstallError(f"{file.name} arrived cut short. Try again, and it will carry on from there.")
            advance(target.write(block))


def _blocks(name: str, start: int) -> Generator[bytes, None, None]:
    """After the end of the file, they are empty. HF_ENDPOINT names a mirror, as it does for the hub's own tools."""
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")

    def request(revision: str) -> Request:
        return Request(f"{hub}/{REPOSITORY}/resolve/{revision}/{FOLDER}/{name}", headers={"Range": f"bytes={start}-"})

    try:
        try:
            response = urlopen(request(COMMIT), timeout=PATIENCE)
        except HTTPError:  # Some mirrors keep only the branch. The checksum tells whether its file is still the same.
            response = urlopen(request("main"), timeout=PATIENCE)
        with response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:  # A plain mirror sends the whole file.
                response.read(start)
            while True:
                yield response.read(BLOCK)
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        advice = "Check the network and try again, or install it from a folder."
        raise InstallError(f"The voice could not be fetched from {hub} ({reason}). {advice}") from error


def _is_undamaged(file: Path) -> bool:
    try:
        with file.open("rb") as data:
            return hashlib.file_digest(data, "sha256").hexdigest() == DOWNLOADS[file.name][1]
    except OSError:
        return False


def _try_out(model: VoiceFiles) -> None:
    with closing(NaturalVoice(model, SoundSettings().words_per_minute)) as voice:
        try:
            voice.render("Hello.")
        except WorkerError as error:
            raise InstallError(f"{model.name} was not installed. {voice.problem or error}") from error
