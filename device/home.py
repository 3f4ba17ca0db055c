"""Where the family's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = folder / "settings.toml"
        self.family_words = folder / "words.txt"
        self.games = folder / "games.sqlite"
        self.photos = folder / "photos"
        self.voices = folder / "voices"
        self.spoken = self.voices / "cache"
        """What the natural voice has rendered. It can be deleted."""

    @classmethod
    def find(cls) -> "Home":
        return cls(Path(os.environ.get("WORDWARDEN_HOME") or user_data_path("wordwarden")).expanduser())
