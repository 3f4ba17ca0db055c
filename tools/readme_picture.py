"""Draws docs/screens.png from four screens of the demo."""

import tempfile
from pathlib import Path

from PIL import Image

from device.cli.demo import run_unseen
from device.demo.recorder import SCREEN

SHOWN = {"practice-photo": 0, "lists": 1, "could-have-had": 0, "guess": 3}
"""Which appearance of each screen."""
GAP = 12


def main() -> None:
    width, height = SCREEN
    sheet = Image.new("RGB", (2 * width + GAP, 2 * height + GAP), "white")
    with tempfile.TemporaryDirectory() as folder:
        run_unseen(Path(folder))
        for place, (name, appearance) in enumerate(SHOWN.items()):
            with Image.open(sorted(Path(folder).glob(f"???-{name}.png"))[appearance]) as screen:
                sheet.paste(screen, (place % 2 * (width + GAP), place // 2 * (height + GAP)))
    sheet.save(Path(__file__).parents[1] / "docs/screens.png", optimize=True)


if __name__ == "__main__":
    main()
