"""Where the family's files live."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls) -> "Home":
        return cls(Path(os.environ.get("WORDWARDEN_HOME") or user_data_path("wordwarden")).expanduser())

    @property
    def settings(self) -> Path:
        return self.folder / "settings.toml"

    @property
    def family_words(self) -> Path:
        return self.folder / "words.txt"

    @property
    def games(self) -> Path:
        return self.folder / "games.sqlite"

    @property
    def photos(self) -> Path:
        return self.folder / "photos"

    @property
    def voices(self) -> Path:
        return self.folder / "voices"

    @property
    def spoken(self) -> Path:
        """What the natural voice has rendered. It can be deleted."""
        return self.voices / "cache"
