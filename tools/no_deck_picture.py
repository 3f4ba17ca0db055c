"""Draws docs/no-deck.png from the journey in which three phones play with no deck, by touch in Chromium."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
JOURNEY = "tests/journeys/browsers/test_no_deck.py::test_three_phones_play_a_game_by_touch"
SHOWN = ("no-deck-Ann", "no-deck-Bob", "no-deck-Cara", "no-deck-missed")
WIDTH, HEIGHT = 360, 640
GAP = 16


def main() -> None:
    sheet = Image.new("RGB", (len(SHOWN) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "pytest", "--soak", f"--gallery={folder}", JOURNEY], cwd=ROOT, check=True)
        for place, name in enumerate(SHOWN):
            with Image.open(Path(folder, "phone", f"{name}.png")) as screen:
                sheet.paste(screen.resize((WIDTH, HEIGHT)), (place * (WIDTH + GAP), 0))
    sheet.quantize(dither=Image.Dither.NONE).save(ROOT / "docs/no-deck.png", optimize=True)


if __name__ == "__main__":
    main()
