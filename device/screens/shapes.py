"""Smooth-edged shapes, which pygame's own drawing lacks, and ways to divide a rectangle."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from device.screens.theme import BLACK, Colour, mix

Point = tuple[float, float] | Vector2
OVERSAMPLE = 4


def clear_surface(size: tuple[int, int], colour: Colour) -> Surface:
    """Transparent, but of this colour, so that scaled edges get no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@lru_cache(maxsize=256)
def _disc(radius: int, colour: Colour) -> Surface:
    large = radius * OVERSAMPLE
    image = clear_surface((2 * large, 2 * large), colour)
    pygame.draw.circle(image, colour, (large, large), large)
    return pygame.transform.smoothscale(image, (2 * radius, 2 * radius))


def disc(surface: Surface, centre: Point, radius: float, colour: Colour) -> None:
    image = _disc(max(1, round(radius)), colour)
    surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))


def rounded(surface: Surface, rect: Rect, colour: Colour, radius: int) -> None:
    if rect.w <= 0 or rect.h <= 0:
        return
    radius = min(radius, rect.w // 2, rect.h // 2)
    for part in (rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)):
        surface.fill(colour, part.clip(surface.get_rect()))
    if radius:
        for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(_disc(radius, colour), (x, y), (from_x, from_y, radius, radius))


def slab(surface: Surface, rect: Rect, colour: Colour, radius: int, depth: int) -> Rect:
    """Something with thickness, like a tile or a key. Returns its top face."""
    red, green, blue = colour
    rounded(surface, rect, mix((red, int(green * 0.94), int(blue * 0.8)), BLACK, 0.3), radius)
    face = Rect(rect.x, rect.y, rect.w, rect.h - depth)
    rounded(surface, face, colour, radius)
    return face


def polygon(surface: Surface, points: Sequence[Point], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def stroke(surface: Surface, points: Sequence[Point], colour: Colour, width: float) -> None:
    """A thick line with round ends and joints."""
    for start, end in pairwise(map(Vector2, points)):
        if start != end:
            side = (end - start).normalize().rotate(90) * max(0.0, width - 1) / 2
            polygon(surface, [start + side, end + side, end - side, start - side], colour)
    for point in points:
        disc(surface, point, width / 2, colour)


def cut_top(rest: Rect, height: int, gap: int = 0) -> Rect:
    """Takes a strip from the top of `rest`, which shrinks. The other cuts work alike."""
    strip, taken = Rect(rest.x, rest.y, rest.w, min(height, rest.h)), min(height + gap, rest.h)
    rest.update(rest.x, rest.y + taken, rest.w, rest.h - taken)
    return strip


def cut_bottom(rest: Rect, height: int, gap: int = 0) -> Rect:
    height = min(height, rest.h)
    strip = Rect(rest.x, rest.bottom - height, rest.w, height)
    rest.h = max(0, rest.h - height - gap)
    return strip


def cut_left(rest: Rect, width: int, gap: int = 0) -> Rect:
    strip, taken = Rect(rest.x, rest.y, min(width, rest.w), rest.h), min(width + gap, rest.w)
    rest.update(rest.x + taken, rest.y, rest.w - taken, rest.h)
    return strip


def cut_right(rest: Rect, width: int, gap: int = 0) -> Rect:
    width = min(width, rest.w)
    strip = Rect(rest.right - width, rest.y, width, rest.h)
    rest.w = max(0, rest.w - width - gap)
    return strip


def centred(box: Rect, width: int, height: int) -> Rect:
    return Rect(box.x + (box.w - width) // 2, box.y + (box.h - height) // 2, width, height)


def grid(box: Rect, columns: int, rows: int, gap: int) -> list[Rect]:
    """Equal cells, row by row."""
    width = max(0, (box.w + gap) // columns - gap)
    height = max(0, (box.h + gap) // rows - gap)
    return [
        Rect(box.x + col * (box.w + gap) // columns, box.y + row * (height + gap), width, height)
        for row in range(rows)
        for col in range(columns)
    ]
