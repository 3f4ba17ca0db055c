"""Measures, wraps and renders text. Sizes are the font's em, in pixels."""

import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame

from device.fonts import Face, font_path
from device.screens.theme import Colour

LEADING = 1.22
CAP_HEIGHT = 0.72
TINIEST = 5
LARGE_PIXELS = 30_000
"""Only a few pictures above this size are kept, which bounds the caches' memory as well as their length."""
_SPACES: dict[Face, str] = {"regular": "\N{THREE-PER-EM SPACE}", "bold": "\N{THREE-PER-EM SPACE}"}
"""Lato's usual space is narrow and kerned, so that small words run together: GRAYWOLF."""

Ink = tuple[pygame.Surface, tuple[int, int]]
"""A line of text cropped to its ink, and its offset from the left end of the baseline."""


@dataclass(frozen=True)
class Block:
    """Text broken into lines at one size."""

    text: str
    lines: tuple[str, ...]
    face: Face
    size: int
    width: int
    splits_a_word: bool

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.size)


def line_height(size: int) -> int:
    return math.ceil(size * LEADING)


def sizes(largest: int, smallest: int) -> Iterator[int]:
    """Sizes to try, in steps of about 7%, always ending with the smallest."""
    size = largest
    while size > smallest:
        yield size
        size = int(size * 0.94)
    yield smallest


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> int:
    return _font(face, size).size(_as_set(text, face))[0]


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, width: int) -> Block:
    """Breaks at spaces, and inside a word only when that word is wider than a whole line."""
    lines: list[str] = []
    splits = False
    for word in _printable(text).split():
        if lines and width_of(f"{lines[-1]} {word}", face, size) <= width:
            lines[-1] += f" {word}"
        else:
            parts = _split_word(word, face, size, width)
            splits = splits or any(not part.endswith("-") for part in parts[:-1])
            lines += parts
    widest = max((width_of(line, face, size) for line in lines), default=0)
    return Block(text, tuple(lines), face, size, widest, splits)


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Block:
    """The largest setting that fits. It splits a word, and then goes below `smallest`, only if it must."""
    for size in sizes(largest, smallest):
        block = wrap(text, face, size, width)
        if block.height <= height and not block.splits_a_word:
            return block
    for size in sizes(smallest, TINIEST):
        block = wrap(text, face, size, width)
        if block.height <= height:
            break
    return block


def balanced(block: Block) -> Block:
    """The same number of lines, of more even length."""
    while len(block.lines) > 1:
        narrower = wrap(block.text, block.face, block.size, int(block.width * 0.95))
        if len(narrower.lines) > len(block.lines) or narrower.splits_a_word or narrower.width >= block.width:
            break
        block = narrower
    return block


def rendered(line: str, face: Face, size: int, colour: Colour) -> Ink:
    large = len(line) * size**2 > LARGE_PIXELS
    return (_few_lines if large else _many_lines)(line, face, size, colour)


def _render(line: str, face: Face, size: int, colour: Colour) -> Ink:
    if not width_of(line, face, size):
        return pygame.Surface((0, 0)), (0, 0)
    font, text = _font(face, size), _as_set(line, face)
    image = font.render(text, True, colour)
    ink = image.get_bounding_rect()
    # SDL makes the image taller, and lowers the baseline, for accents that rise above the font's ascent.
    baseline = font.get_ascent() + font.size(text)[1] - font.size("H")[1]
    return image.subsurface(ink).copy(), (ink.x, ink.y - baseline)


_many_lines = lru_cache(maxsize=256)(_render)
_few_lines = lru_cache(maxsize=8)(_render)


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", text))


def _as_set(text: str, face: Face) -> str:
    return _printable(text).replace(" ", _SPACES.get(face, " "))


def _split_word(word: str, face: Face, size: int, width: int) -> list[str]:
    if width_of(word, face, size) <= width:
        return [word]
    parts = [word[0]]
    for character in word[1:]:
        if width_of(parts[-1] + character, face, size) <= width:
            parts[-1] += character
        else:
            head, hyphen, tail = parts[-1].rpartition("-")
            parts[-1:] = [head + hyphen, tail + character] if head else [parts[-1], character]
    return parts


def _font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    try:
        _open_font(face, size).get_ascent()
    except pygame.error:  # pygame.quit() has closed every font.
        _open_font.cache_clear()
    return _open_font(face, size)


@lru_cache(maxsize=32)
def _open_font(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(font_path(face), max(1, size))
