"""The typefaces that training pictures are lettered in. `python -m tools.training.fonts` lists their packages."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from vision.reading import Image

FONT_FOLDER = Path("/usr/share/fonts")
CAP_HEIGHT = 48
"""Pixels: the height of a capital in what `ink` draws."""

# Debian package: the names of its font files, without their endings.
TRAINING = {
    "fonts-adf-gillius": "GilliusADF-Regular GilliusADF-Bold GilliusADFNo2-Regular GilliusADFNo2-Bold",
    "fonts-adf-universalis": "UniversalisADFStd-Regular UniversalisADFStd-Bold",
    "fonts-b612": "B612-Regular B612-Bold",
    "fonts-cabin": "Cabin-Regular Cabin-Bold",
    "fonts-comic-neue": "ComicNeue-Bold",
    "fonts-crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono-Bold DejaVuSerif DejaVuSerif-Bold",
    "fonts-freefont-ttf": "FreeSans FreeSansBold FreeSerifBold",
    "fonts-jura": "Jura-Bold",
    "fonts-lato": "Lato-Regular Lato-Bold Lato-Black",
    "fonts-league-spartan": "LeagueSpartan-Regular LeagueSpartan-Medium LeagueSpartan-Bold",
    "fonts-liberation": "LiberationSans-Regular LiberationSans-Bold LiberationSansNarrow-Bold LiberationSerif-Regular",
    "fonts-manrope": "Manrope-Medium Manrope-Bold",
    "fonts-open-sans": "OpenSans-Regular OpenSans-Semibold OpenSans-Bold",
    "fonts-paratype": "PTS55F PTS75F PTC55F PTF75F",
    "fonts-play": "Play-Regular Play-Bold",
    "fonts-quicksand": "Quicksand-Medium Quicksand-Bold",
    "fonts-roboto-slab": "RobotoSlab-Regular RobotoSlab-Bold",
    "fonts-roboto-unhinted": "Roboto-Regular Roboto-Medium Roboto-Bold RobotoCondensed-Regular",
    "fonts-routed-gothic": "routed-gothic",
    "fonts-sil-andika": "Andika-Regular",
    "fonts-urw-base35": "NimbusSans-Regular NimbusSans-Bold URWGothic-Book URWGothic-Demi C059-Roman C059-Bold",
}
HELD_OUT = {
    "fonts-cantarell": "Cantarell-Regular Cantarell-Bold",
    "fonts-clear-sans": "ClearSans-Regular ClearSans-Bold",
    "fonts-crosextra-caladea": "Caladea-Bold",
    "fonts-karla": "Karla-Medium Karla-Bold",
    "fonts-oxygen": "Oxygen-Sans Oxygen-Sans-Bold",
}


@cache
def font_paths(*, held_out: bool = False) -> tuple[Path, ...]:
    """The fonts to train on or, to measure with, families that training never sees."""
    return installed_fonts(HELD_OUT if held_out else TRAINING)


def installed_fonts(packages: Mapping[str, str]) -> tuple[Path, ...]:
    installed = {path.stem: path for path in sorted(FONT_FOLDER.rglob("*.[ot]tf"))}
    if missing := [package for package, names in packages.items() if not set(names.split()) <= installed.keys()]:
        raise SystemExit(f"Fonts are missing. Run: sudo apt install {' '.join(missing)}")
    return tuple(installed[name] for names in packages.values() for name in names.split())


@cache
def _face(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 200).getbbox("H")
    return ImageFont.truetype(path, 200 * CAP_HEIGHT / (bottom - top))


@lru_cache(maxsize=20_000)
def ink(path: Path, text: str) -> Image:
    """The text's coverage (0-255), trimmed at the sides, with its capitals centred in 2 * CAP_HEIGHT rows."""
    face = _face(path)
    left, _, right, _ = face.getbbox(text, anchor="ls")
    sheet = Pillow.new("L", (int(right - left) + 8, 2 * CAP_HEIGHT))
    ImageDraw.Draw(sheet).text((4 - left, 1.5 * CAP_HEIGHT), text, fill=255, font=face, anchor="ls")
    pixels = np.asarray(sheet)
    inked = np.flatnonzero(pixels.any(axis=0))
    return pixels[:, max(inked[0] - 3, 0) : inked[-1] + 4] if len(inked) else pixels


def has_glyph(path: Path, character: str) -> bool:
    return not np.array_equal(ink(path, character), ink(path, "\uffff"))


if __name__ == "__main__":
    print(*TRAINING, *HELD_OUT)
