"""The natural voices that can be fetched, and those that are installed."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Download:
    size: int
    sha256: str


@dataclass(frozen=True)
class Offer:
    """A voice on the model hub."""

    description: str
    folder: str
    model: Download
    config: Download


HUB = "https://huggingface.co"
REPOSITORY = "rhasspy/piper-voices"
COMMIT = "787e2bde51f316fdd6727dbe37b765f37c766413"  # Its files never change, as a branch's may.
USUAL = "en_US-ljspeech-medium"
OFFERS = {
    USUAL: Offer(
        "an American woman, from public-domain recordings",
        "en/en_US/ljspeech/medium",
        Download(63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        Download(4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
}


@dataclass(frozen=True)
class VoiceFiles:
    """A Piper voice: NAME.onnx, and NAME.onnx.json beside it."""

    folder: Path
    name: str

    @property
    def network(self) -> Path:
        return self.folder / f"{self.name}.onnx"

    @property
    def config(self) -> Path:
        return self.folder / f"{self.name}.onnx.json"


def models_in(folder: Path) -> dict[str, VoiceFiles]:
    """By name, with the usual one first."""
    try:
        models = [VoiceFiles(folder, file.stem) for file in sorted(folder.glob("*.onnx"))]
        whole = [model for model in models if model.config.is_file()]
    except OSError:
        return {}
    return {model.name: model for model in sorted(whole, key=lambda model: model.name != USUAL)}


def chosen(folder: Path, setting: str) -> VoiceFiles | None:
    """The installed voice that `sound.voice` asks for."""
    models = models_in(folder)
    return next(iter(models.values()), None) if setting == "auto" else models.get(setting)
