"""Letter tiles, of any size: on the board, in a werd, or as the digits of the clock."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from device.screens import lettering, shapes
from device.screens.canvas import Canvas
from device.screens.lettering import CAP_HEIGHT
from device.screens.theme import Colour, Theme
from engine.crossword.board import TILE_VALUES

NARROWEST = 0.68
"""A long word's tiles may be this much narrower than they are tall."""


class _Tile(NamedTuple):
    letter: str
    colour: Colour
    size: int
    value: str = ""
    blank: bool = False
    folded: bool = False


def letter_size(height: int) -> int:
    """Small tiles give more of their face to the letter."""
    return round(height * (0.86 if height < 20 else 0.78 if height < 36 else 0.72))


def draw_tile(canvas: Canvas, letter: str, rect: Rect, colour: Colour | None = None, size: int = 0) -> None:
    """A tile with just a letter or a digit on it."""
    _blit(canvas, _Tile(letter, colour or canvas.theme.tile, size or letter_size(rect.h)), rect)


def draw_game_tile(canvas: Canvas, letter: str, rect: Rect, *, fresh: bool = False) -> int:
    """A Skrabbil tile, where a small letter or "?" is a blank. Returns the size of its letter.

    A blank's letter is light, on a dark disc. A fresh tile is gold, with a corner turned down.
    """
    theme = canvas.theme
    blank = letter == "?" or letter.islower()
    shows_value = min(rect.size) * 0.22 >= canvas.smallest_letter and rect.w > 0.9 * rect.h
    size = round(rect.h * 0.68) if shows_value else letter_size(rect.h)
    value = str(0 if blank else TILE_VALUES.get(letter, "")) if shows_value else ""
    colour = theme.accent if fresh else theme.tile
    _blit(canvas, _Tile(letter.upper(), colour, size, value, blank, fresh), rect)
    return size


def row_of(box: Rect, count: int, tallest: int) -> list[Rect]:
    """Places for tiles side by side, from the left of the box and halfway down it."""
    pitch = max(2, min(tallest, box.h, box.w // max(1, count)))
    height = max(2, min(tallest, box.h, round(pitch / NARROWEST)))
    top = box.y + (box.h - height) // 2
    return [Rect(box.x + index * pitch, top, pitch - max(1, pitch // 16), height) for index in range(count)]


def _blit(canvas: Canvas, tile: _Tile, rect: Rect) -> None:
    sprites = _few_sprites if rect.w * rect.h > lettering.LARGE_PIXELS else _many_sprites
    canvas.surface.blit(sprites(tile, rect.size, canvas.theme), rect)


def _make_sprite(tile: _Tile, shape: tuple[int, int], theme: Theme) -> Surface:
    letter, colour, size, value, blank, folded = tile
    image = shapes.clear_surface(shape, colour)
    side = min(shape)
    face = shapes.slab(image, image.get_rect(), colour, max(2, side // 9), max(1, side // 16))
    ink = theme.tile_ink
    room = face.inflate(-side * 0.14, 0)
    if folded:
        shapes.polygon(image, [(1, 1), (side * 0.25, 1), (1, side * 0.25)], ink)
    if value:
        digits, _ = lettering.rendered(value, "bold", round(side * 0.22), ink)
        image.blit(digits, digits.get_rect(bottomright=(face.right - side // 16, face.bottom - side // 16)))
        room = face.inflate(-side * 0.28, 0).move(-side // 22, -side // 28)
    if blank:
        inset = 2 * max(1, side // 16)
        disc = Rect(face.topleft, (face.w - inset, face.h - inset)) if value else face  # It leaves room for the 0.
        shapes.rounded(image, disc.inflate(-inset, -inset), ink, side // 2 if side > 16 else side // 4)
        room, size, ink = disc.inflate(-side * 0.32, 0), round(size * 0.85 * disc.h / face.h), colour
    _stamp(image, letter, room, size, ink)
    return image


_many_sprites = lru_cache(maxsize=160)(_make_sprite)
_few_sprites = lru_cache(maxsize=16)(_make_sprite)


def _stamp(image: Surface, letter: str, room: Rect, size: int, ink: Colour) -> None:
    """Centres the letter, squeezing a wide one such as W."""
    glyph, (_, rise) = lettering.rendered(letter, "display" if size >= 16 else "bold", size, ink)
    if glyph.get_width() > room.w > 0:
        glyph = pygame.transform.smoothscale(glyph, (room.w, glyph.get_height()))
    top = room.y + round((room.h + CAP_HEIGHT * size) / 2) + rise
    image.blit(glyph, (room.x + (room.w - glyph.get_width() + 1) // 2, max(0, top)))
