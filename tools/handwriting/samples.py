"""Made-up lines of writing, as the reader would lift them from a photo, for the networks to learn from."""

import string
from collections.abc import Sequence
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from engine.words.lexicon import Lexicon
from tools.handwriting import pen, scrawl
from tools.training.camera import clouds, degrade
from vision.handwriting.boxes import Box
from vision.handwriting.ink import lift
from vision.reading import Image

FONT_PACKAGES = Path(__file__).with_name("fonts.txt")
_SCRAWLED = 0.55
"""The share of the lines that `scrawl` writes. The rest are in fonts."""
_DRESSINGS = "1. {}", "7) {}", "12. {}", "3 {}", "- {}", "* {}", "({})", "{},", "{}.", "{}:", "{} 2", "{} 4:", "{}'s"


def find_fonts(folder: Path) -> list[Path]:
    """`folder` is where npm installed the packages of fonts.txt."""
    packages = FONT_PACKAGES.read_text().split()
    fonts = [folder / "node_modules" / name / "files" / f"{Path(name).name}-latin-400-normal.woff" for name in packages]
    if not all(font.exists() for font in fonts):
        raise click.ClickException(f"Fonts are missing. Run: npm install --prefix {folder} $(cat {FONT_PACKAGES})")
    return fonts


def training_words() -> list[str]:
    return [word.lower() for word in Lexicon().everyday_words(25_000) if 2 <= len(word) <= 9 and word.isalpha()]


def some_text(rng: Generator, words: Sequence[str]) -> str:
    """A word or two. A third are misspelled, so that the recogniser learns to read letters, and not to mend words."""
    chosen = []
    for _ in range(1 + (rng.random() < 0.15)):
        word = words[int(len(words) * rng.random() ** 2)]
        if len(word) > 3 and rng.random() < 0.33:
            at, letter = rng.integers(len(word) - 1), rng.choice(list(string.ascii_lowercase + 3 * "aeiou"))
            middle = rng.choice([letter, "", word[at] + letter, 2 * word[at]])
            word = word[:at] + middle + word[at + 1 :]
        chosen.append(word)
    return " ".join(chosen)


def handwritten(rng: Generator, fonts: Sequence[Path], text: str, *, dressed: bool = False) -> tuple[Image, str]:
    """The ink, and the text as it was written: in some case, and if `dressed` perhaps with a number or punctuation."""
    if rng.random() < _SCRAWLED:
        return scrawl.write(rng, text), text
    text = (str.lower, str.lower, str.lower, str.title, str.upper)[rng.integers(5)](text)
    if dressed and rng.random() < 0.15:
        text = str(rng.choice(_DRESSINGS)).format(text)
    ink = pen.write(rng, fonts[int(rng.integers(len(fonts)))], text, rng.uniform(0.5, 2.6))
    if pen.stroke_width(ink) < 3 or rng.random() < 0.15:
        ink = cv2.dilate(ink, np.ones((rng.integers(2, 4),) * 2, np.uint8))
    elif pen.stroke_width(ink) > 5 and rng.random() < 0.7:
        ink = cv2.erode(ink, np.ones((3, 3), np.uint8))
    return ink, text


def photographed(rng: Generator, ink: Image) -> Image:
    """Alone or between other lines, on plain, ruled or squared paper."""
    rows = np.flatnonzero(ink.max(axis=1) > 0.3)
    top, bottom, pitch = rows[0], rows[-1], int(rng.integers(48, 100))
    tight = rng.random() < 0.45
    if not tight:
        alone = ink
        for shift in (-pitch, pitch):
            moved = np.array([[1, 0, rng.uniform(-60, 60)], [0, 1, shift]])
            ink = np.maximum(ink, cv2.warpAffine(alone[:, ::-1], moved, ink.shape[::-1]))
    strength = rng.uniform(0.35, 0.95)
    pressure = np.clip(1 + rng.uniform(0, 0.25) * clouds(rng, ink.shape, 12, ink.shape[1] // 9), 0.3, 1)
    ink = np.pad(ink * pressure, ((0, 0), (30, 30))) * strength
    if rng.random() < (0.2 if tight else 0.6):
        ink = _ruled(rng, ink, pitch, strength * rng.uniform(0.15, 0.7))
    height = (bottom - top) * (1 if tight else rng.uniform(0.9, 1.6))
    middle = (top + bottom) / 2 + (0 if tight else rng.normal(0, 3))
    slant = rng.uniform(-0.3, 0.7) * (rng.random() < 0.7)
    leaning = np.array([[1, -slant, slant * middle], [0, 1, 0]])
    ink = cv2.warpAffine(ink, leaning, ink.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    stretch = np.exp(rng.uniform(-0.15, 0.35))
    grey = cv2.resize(degrade(rng, (235 * (1 - ink)).astype(np.uint8), 1.5), None, fx=stretch, fy=1)
    box = Box(grey.shape[1] / 2, middle, grey.shape[1] - 60 * stretch, max(height, 24))
    return lift(grey, box, int(rng.integers(36, 44)) if tight else 48)


def _ruled(rng: Generator, ink: Image, pitch: int, strength: float) -> Image:
    squared = rng.random() < 0.2
    pitch //= 2 if squared else 1
    first = pen.BASELINE + (rng.uniform(-6, 10) if rng.random() < 0.65 else rng.uniform(-40, 40))
    width, tilt = rng.uniform(1, 2.5), rng.normal(0, 3)
    for row in np.arange(first % pitch, pen.HEIGHT, pitch):
        ink = pen.draw(ink, np.array([0, ink.shape[1]]), np.array([row - tilt, row + tilt]), width, strength)
    if squared:
        ink[:, ::pitch] = np.maximum(ink[:, ::pitch], strength)
    return ink
