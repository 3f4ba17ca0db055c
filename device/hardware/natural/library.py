"""The natural voices that are installed."""

import os
from dataclasses import dataclass
from pathlib import Path

USUAL = "en_US-ljspeech-medium"
"""The one that `wordwarden voice install` can fetch."""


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
    names = sorted((file.stem for file in folder.glob("*.onnx")), key=lambda name: (name != USUAL, name))
    models = (VoiceFiles(folder.absolute(), name) for name in names)  # The worker runs in another folder.
    return {model.name: model for model in models if os.path.isfile(model.config)}  # noqa: PTH113 (it never raises)


def chosen(folder: Path, setting: str) -> VoiceFiles | None:
    """The installed voice that `sound.voice` asks for."""
    models = models_in(folder)
    return next(iter(models.values()), None) if setting == "auto" else models.get(setting)
